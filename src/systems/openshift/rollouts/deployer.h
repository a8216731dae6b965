/* The pods that carry out a DeploymentConfig's rollout. */
#ifndef SYSTEMS_OPENSHIFT_ROLLOUTS_DEPLOYER_H
#define SYSTEMS_OPENSHIFT_ROLLOUTS_DEPLOYER_H

#include "systems/kubernetes/workloads/workload.h"

Node deployer_pod(const Workload *workload, Node config);
/* It stays when it has finished, and then counts only in count/pods. */
Node finished_deployer_pod(const Workload *workload, Node config);
/* Empty for a hook that runs no pod. */
Node hook_pod(const Workload *workload, Node config, Node hook);

#endif
