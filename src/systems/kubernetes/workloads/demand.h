/* What rollouts ask for at their height, if nothing refuses them. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_DEMAND_H
#define SYSTEMS_KUBERNETES_WORKLOADS_DEMAND_H

#include "systems/kubernetes/workloads/workload.h"

/* Before any of them moves: raises each line's peak to what they ask for all at once. */
void demand_note_peaks(Workload *const *workloads, size_t count);
int64_t demand_pods(const Workload *workload);

#endif
