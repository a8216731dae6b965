/* Helm charts, rendered by the user's `helm` and only where the command line asks for it. */
#ifndef RENDER_HELM_H
#define RENDER_HELM_H

#include "render/root.h"

/* Zeroed members mean Helm's defaults. */
typedef struct {
    const char *chart; /* its directory */
    const char *release, *ns;
    Strings value_files; /* paths in the snapshot; later ones win */
    Node values;         /* win over the files */
} HelmRelease;

/* Without --helm, and where helm fails, the chart is skipped and has no objects. */
Nodes helm_objects(RenderJob *job, const HelmRelease *release);
/* The chart in `root->path`, with its own values. */
void helm_render_root(RenderJob *job, const Root *root);

#endif
