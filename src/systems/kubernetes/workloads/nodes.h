/* Where a DaemonSet's pods go. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_NODES_H
#define SYSTEMS_KUBERNETES_WORKLOADS_NODES_H

#include "systems/kubernetes/workloads/workload.h"

typedef struct {
    int64_t nodes; /* that get a pod */
    int64_t kept;  /* of those, how many had one in the old state */
} Placement;

/* `object` is the workload's old or new state. */
Placement daemon_placement(const Workload *workload, Node object);

#endif
