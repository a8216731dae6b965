/* Runs the user's `helm template`, within limits and through the cache. */
#ifndef RENDER_HELM_RUNNER_H
#define RENDER_HELM_RUNNER_H

#include "render/helm/chart.h"

typedef struct HelmRunner HelmRunner;

/* Dies with `arena`. `release` is that of Kubernetes; `allowed` is false under --no-helm. */
HelmRunner *helm_runner_new(Arena *arena, bool allowed, int release);

/* Between these two, a run that the cache lacks is only queued, and its job is to be made again.
 * The second runs them all in parallel, and keeps their results until the next batch. */
void helm_runner_begin_batch(HelmRunner *runner);
size_t helm_runner_deferrals(const HelmRunner *runner);
void helm_runner_end_batch(HelmRunner *runner, size_t threads);

/* Whether a chart was to be rendered, and helm is not on PATH. */
bool helm_runner_lacked_helm(const HelmRunner *runner);

typedef struct {
    const Chart *chart;
    const char *name, *ns;
    Node values;
    Node defaults;  /* in place of the chart's values.yaml; may be empty */
    Node more_apis; /* a list, beside the cluster's */
    bool upgrades, skips_schema;
} HelmCall;

typedef struct {
    enum { HELM_RENDERED, HELM_FAILED, HELM_NOT_RUN } outcome;
    Bytes text;      /* the objects, helm's error, or why it was not run */
    const char *key; /* a digest of all that helm was given, if it ran */
} HelmResult;

HelmResult helm_run(RenderJob *job, const HelmCall *call);

/* Whether the group is one of Kubernetes' own. */
bool is_kubernetes_api(const char *api_version);

#endif
