/* The clusters that an Argo CD can deploy to, as a `clusters` generator lists them. */
#ifndef RENDER_ARGOCD_DESTINATIONS_H
#define RENDER_ARGOCD_DESTINATIONS_H

#include "render/gitops/survey.h"

typedef struct {
    const char *name, *server;
    Node labels, annotations;
    bool is_default; /* the in-cluster that has no Secret, which no selector selects */
    bool is_guessed;
} ArgoDestination;

typedef VECTOR(ArgoDestination) ArgoDestinations;

/* Those of the Argo CD in `hub` that `selector` selects. They come from its cluster Secrets, else
 * from the config, else from what its ApplicationSets suggest. */
ArgoDestinations argo_destinations(Survey *survey, DiscoveredCluster *hub, Node selector);

/* guessed_destinations.c: the clusters that the ApplicationSets in `hub` have directories for. */
ArgoDestinations argo_guess_destinations(Survey *survey, DiscoveredCluster *hub);
/* `labels` with the fewest more that `selector` asks for. */
Node labels_for_selector(Arena *arena, Node labels, Node selector);

#endif
