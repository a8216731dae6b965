/* Why the controller gives an admitted Rollout the condition InvalidSpec, and leaves it alone. */
#ifndef SYSTEMS_ARGO_VALIDATION_H
#define SYSTEMS_ARGO_VALIDATION_H

#include "systems/argo/rollout.h"
#include "systems/kubernetes/spec_check.h"

/* All of the checks below, of the stored Rollout. */
SpecCheck argo_check(Cluster *cluster, const Object *rollout);

void argo_check_strategy(SpecCheck *check);
/* The Services, Ingresses and VirtualServices that it names. */
void argo_check_traffic(SpecCheck *check);
void argo_check_analyses(SpecCheck *check);

#endif
