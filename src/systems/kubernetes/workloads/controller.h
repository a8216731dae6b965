/* What happens to pods, as the system registers it. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_CONTROLLER_H
#define SYSTEMS_KUBERNETES_WORKLOADS_CONTROLLER_H

#include "engine/system.h"

extern const Controller workload_controller, bare_pod_controller, next_pod_controller;

#endif
