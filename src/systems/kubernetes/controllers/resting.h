/* A workload once the change has come to rest, for judging what the next one will meet. All of it
 * also works on the old state. */
#ifndef SYSTEMS_KUBERNETES_CONTROLLERS_RESTING_H
#define SYSTEMS_KUBERNETES_CONTROLLERS_RESTING_H

#include "systems/kubernetes/controllers/scaling.h"
#include "systems/kubernetes/workloads/workload.h"

/* NULL unless it is stored and got all the pods that it asked for. */
Workload *resting_workload(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* The workload that a stored autoscaler scales, in the same way. */
Workload *scaled_workload(Cluster *cluster, const Object *autoscaler);
/* The pod that it would make next, as admitted. */
Node next_pod_of(Workload *workload);
/* The cohort of that pod. */
Cohort *next_pods_of(Workload *workload);
/* The twin of `object` in the old state, or NULL. */
Object *old_twin(Cluster *cluster, const Object *object);
/* Whether a fault that holds now is to be reported. One that `held_before` is counted instead. */
bool is_news(Cluster *cluster, bool held_before, bool is_edited);

#endif
