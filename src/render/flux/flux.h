/* Flux Kustomizations. */
#ifndef RENDER_FLUX_FLUX_H
#define RENDER_FLUX_FLUX_H

#include "render/flux/substitute.h"
#include "render/gitops/survey.h"

/* The directory that it would apply, if that is in this repository. */
Strings flux_claims(Survey *survey, const DiscoveredObject *definition);
void flux_follow(Survey *survey, DiscoveredObject *definition);

/* What flux_render takes as a root's settings. */
typedef struct {
    Node spec;
    bool substitutes;
    Variables variables;
} FluxSettings;

void flux_render(RenderJob *job, const Root *root);

#endif
