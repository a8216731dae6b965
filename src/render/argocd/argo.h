/* Argo CD Applications. */
#ifndef RENDER_ARGOCD_ARGO_H
#define RENDER_ARGOCD_ARGO_H

#include "render/gitops/survey.h"

/* Argo CD's name for the cluster that it runs in. */
#define IN_CLUSTER "in-cluster"

/* The directories here that its sources name; none for anything but an Application. */
Strings argo_claims(Survey *survey, const DiscoveredObject *definition);
/* Nothing says which URL is this repository's. It is one whose paths are found here, so every
 * definition is weighed before it is followed. */
void argo_weigh(Survey *survey, const DiscoveredObject *definition);
void argo_follow(Survey *survey, const DiscoveredObject *definition);

/* What argo_render takes as a root's settings. */
typedef struct {
    const char *application; /* its name */
    Node source;
    unsigned apply; /* the Application's flags, which an object's own options override */
} ArgoSettings;

void argo_render(RenderJob *job, const Root *root);

#endif
