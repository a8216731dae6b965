/* One run of `kustomize build`. As there, the first fault ends it: later ones are not reported. */
#ifndef RENDER_KUSTOMIZE_BUILD_H
#define RENDER_KUSTOMIZE_BUILD_H

#include "base/map.h"
#include "doc/edit.h"
#include "generated/catalogue/kustomize.h"
#include "render/kustomize/resource.h"
#include "render/root.h"

/* A kustomization that is being built, within those that named it. */
typedef struct BuildFrame {
    const char *directory;
    const Entry *file;
    const struct BuildFrame *outer;
    Strings lines;     /* of `file`, once an inline patch has needed them */
    bool is_rewritten; /* see KustomizeOrder */
    bool is_component;
} BuildFrame;

typedef enum {
    HOLE_OBJECTS,       /* it may add any object: a base, a component, a chart, a plugin */
    HOLE_EDIT,          /* it adds none: a patch, a generator's file */
    HOLE_CONFIGURATION, /* it says which fields of custom kinds the transformers edit */
} HoleKind;

/* A Hole while the build runs: see holes.h. */
typedef struct {
    HoleKind kind;
    const char *name; /* "the chart cache" */
    Skipped skipped;
    uint64_t digest;
    const TextList *inputs;
} BuildHole;

/* Something that kustomize 4 builds, and 5 refuses. */
typedef struct {
    Node at;
    const char *why, *fix;
    const char *replacement; /* for `at`, or NULL */
} Outdated;

/* What building a kustomization and its bases finds besides objects. A base is built once for many
 * roots, so nothing goes to the job before the build ends. */
typedef struct {
    VECTOR(BuildHole) holes;
    VECTOR(Matcher) matchers;
    VECTOR(Outdated) outdated;
    bool needs_built_in_schema;
} BuildNotes;

typedef struct OpenApi OpenApi;

/* The schemas by which patches are merged: see openapi.h. */
typedef struct {
    const char *key;     /* tells one choice from another; "" until a kustomization makes one */
    OpenApi *custom;     /* or NULL */
    const char *missing; /* the name of the hole that the custom one is, or NULL */
    bool has_built_in;   /* kustomize's own was loaded before the choice, and stays beside it */
} SchemaChoice;

typedef struct {
    Arena *arena;
    RenderJob *job;
    BuildFrame *frame;
    BuildNotes *notes; /* of the innermost base */
    SchemaChoice schema;

    size_t spent; /* see build_spend */
    bool stopped;
} Build;

static inline bool build_goes_on(const Build *build)
{
    return !build->stopped;
}

/* kustomize would fail too. `format` continues "kustomize build fails: ". */
Finding *build_fail(Build *build, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* The whole build is beyond what is modelled, though kustomize may succeed. For a part, see
 * holes.h. */
void build_skip(Build *build, Node at, const char *format, ...) PRINTF_LIKE(3);
/* The build goes on as kustomize 4 does, and reports that 5 would not. */
void build_note_outdated(Build *build, Outdated outdated);
/* `text`, followed by the line of `at` in brackets. */
const char *build_placed(Build *build, Node at, const char *text);

/* Adds the notes of a base, which is named at `place`, to the build's. */
void build_inherit_notes(Build *build, const BuildNotes *base, Node place);

/* Counts memory that a few lines can multiply without end. Past a limit the build is skipped. */
bool build_spend(Build *build, Node cause, size_t bytes);
/* Spends what `value` takes with nothing in it shared, and bounds its depth. */
bool build_afford(Build *build, Node cause, Node value);

#endif
