/* One run of `kustomize build`. As there, the first fault ends it: later ones are not reported. */
#ifndef RENDER_KUSTOMIZE_BUILD_H
#define RENDER_KUSTOMIZE_BUILD_H

#include "base/map.h"
#include "doc/edit.h"
#include "generated/catalogue/kustomize.h"
#include "render/root.h"

/* A kustomization that is being built, within those that named it. */
typedef struct BuildFrame {
    const char *directory;
    const Entry *file;
    const struct BuildFrame *outer;
    Strings lines; /* of `file`, once an inline patch has needed them */
} BuildFrame;

typedef struct {
    Arena *arena;
    RenderJob *job;
    BuildFrame *frame;

    size_t spent; /* see build_spend */
    bool stopped;
} Build;

static inline bool build_goes_on(const Build *build)
{
    return !build->stopped;
}

/* kustomize would fail too. `format` continues "kustomize build fails: ". */
Finding *build_fail(Build *build, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* kustomize may well succeed, with what it has and we have not. */
void build_skip(Build *build, Node at, const char *format, ...) PRINTF_LIKE(3);

/* Counts memory that a few lines can multiply without end. Past a limit the build is skipped. */
bool build_spend(Build *build, Node cause, size_t bytes);
/* Spends what `value` takes with nothing in it shared, and bounds its depth. */
bool build_afford(Build *build, Node cause, Node value);

#endif
