/* How a DeploymentConfig replaces its pods. */
#ifndef SYSTEMS_OPENSHIFT_ROLLOUTS_PLAN_H
#define SYSTEMS_OPENSHIFT_ROLLOUTS_PLAN_H

#include "systems/kubernetes/workloads/workload.h"
#include "systems/openshift/rollouts/start.h"

/* Of a workload that has its plan. */
Start planned_start(const Workload *workload);
/* NULL where no rollout starts. */
Cohort *planned_deployer(const Workload *workload);

#endif
