/* DeploymentConfigs, as the system registers them. */
#ifndef SYSTEMS_OPENSHIFT_ROLLOUTS_ROLLOUTS_H
#define SYSTEMS_OPENSHIFT_ROLLOUTS_ROLLOUTS_H

#include "systems/kubernetes/workloads/workload.h"

extern const WorkloadKind deployment_config_kind;
extern const Controller rollout_controller;

#endif
