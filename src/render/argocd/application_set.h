/* Argo CD ApplicationSets, as far as their generators need nothing but the repository. */
#ifndef RENDER_ARGOCD_APPLICATION_SET_H
#define RENDER_ARGOCD_APPLICATION_SET_H

#include "render/gitops/survey.h"

/* Sights the Applications that it generates. */
void application_set_follow(Survey *survey, const DiscoveredObject *definition);

#endif
