/* One release of a chart, from its values to its objects. Each applier describes its own this
 * way. */
#ifndef RENDER_HELM_RELEASE_H
#define RENDER_HELM_RELEASE_H

#include "render/helm/runner.h"

typedef struct {
    ChartSource source;
    Location at;           /* what names the chart, or its version */
    const char *name, *ns; /* NULL: helm's default name, and the user's namespace */
    Node values;           /* all that is given, merged */
    Node defaults;         /* see HelmCall */
    Node more_apis;
    Strings secrets; /* the texts among `values` that come from a Secret */
    const char
        *unknown_values;  /* where more come from, which is not in the repository; else NULL */
    bool is_helm_release; /* helm itself installs it, so a chart can tell an upgrade from an
                           * install */
    bool skips_schema;
} ChartRelease;

typedef struct {
    Node object;
    bool is_in_crds; /* it is from a `crds/` directory, which helm treats apart */
} ChartObject;

typedef struct {
    VECTOR(ChartObject) objects;
    /* Why it is not rendered, for the caller to report; else NULL. */
    const char *missing;
    bool failed; /* the job has an error for it */
} ChartOutput;

ChartOutput release_render(RenderJob *job, const ChartRelease *release);
/* The same for a root that is this release alone: what is missing skips the job. */
ChartOutput release_render_alone(RenderJob *job, const ChartRelease *release);

/* Lays the values file at `path` over `*values`. False, with an error at `named_at`, where it is
 * missing or bad. */
bool release_add_values_file(RenderJob *job, const char *path, Location named_at, Node *values);

/* set.c: `values` after `helm --set NAME=VALUE`, in which a name may be "a.b[0].c\.d". */
Node values_set(Arena *arena, Node values, const char *name, Node value);
/* A value as `--set` types it: a number, a boolean, null, a {list} or a string. */
Node values_typed(Arena *arena, Node text);

/* Values that were read from the string `text`, each placed at that. */
Node values_placed_at_text(Arena *arena, Node values, Node text);

/* applier.c: how helm itself applies an object. False for one that it does not apply now. */
typedef enum { CRDS_SKIP, CRDS_CREATE, CRDS_REPLACE } CrdPolicy;
bool helm_applies(RenderJob *job, ChartObject made, CrdPolicy crds, unsigned *flags);
/* The labels and annotations that helm adds to each object. */
Node helm_metadata(Arena *arena, const char *name, const char *ns);

/* placing.c: gives each scalar of `object` the position of the value that it most likely is, and
 * its flags. */
typedef struct ValueIndex ValueIndex;
ValueIndex *value_index_new(Arena *arena, Node values, Strings secrets);
Node value_index_place(const ValueIndex *index, Node object);

/* unused_values.c */
Strings release_unknown_keys(RenderJob *job, const HelmCall *call);
void release_probe_keys(RenderJob *job, const HelmCall *call, const char *label, Strings suspects);

#endif
