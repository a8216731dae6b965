/* Pods that are admitted, and that the kubelet never gets ready. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_STARTUP_H
#define SYSTEMS_KUBERNETES_WORKLOADS_STARTUP_H

#include "systems/kubernetes/workloads/workload.h"

/* Whether the workload's new pods have a fault that keeps them from becoming ready. */
bool startup_fails(Workload *workload);
/* Reports the faults of its new pods, and returns the errors among the findings. */
Findings startup_report(Workload *workload);

#endif
