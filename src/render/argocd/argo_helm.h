/* An Argo CD source whose directory is a Helm chart. */
#ifndef RENDER_ARGOCD_ARGO_HELM_H
#define RENDER_ARGOCD_ARGO_HELM_H

#include "render/argocd/argo.h"
#include "render/root.h"

/* The files under a source's helm.valueFiles, as paths in the snapshot. */
Strings argo_value_files(Arena *arena, const char *chart, Node source);
/* `root` has ArgoSettings. See helm_objects. */
Nodes argo_helm_objects(RenderJob *job, const Root *root, const ArgoSettings *settings);

#endif
