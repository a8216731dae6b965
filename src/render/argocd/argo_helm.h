/* Sources of an Application that are charts. */
#ifndef RENDER_ARGOCD_ARGO_HELM_H
#define RENDER_ARGOCD_ARGO_HELM_H

#include "render/argocd/argo.h"

/* The path of one of a source's value files, for a chart in `directory`; NULL for one that is not
 * in a repository at hand. `refs` maps the names of the Application's other sources to their
 * tops. */
const char *argo_value_file(Arena *arena, const char *directory, Node refs, const char *name);

/* `directory` is NULL for a chart from a repository of charts. */
Nodes argo_helm_objects(RenderJob *job, const ArgoSettings *settings, const char *directory);

#endif
