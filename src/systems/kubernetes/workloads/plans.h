/* The built-in workloads. Their plans also serve kinds that are modelled on them. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_PLANS_H
#define SYSTEMS_KUBERNETES_WORKLOADS_PLANS_H

#include "systems/kubernetes/workloads/workload.h"

extern const WorkloadKind deployment_kind, stateful_set_kind, daemon_set_kind, replica_set_kind,
    replication_controller_kind, job_kind, cron_job_kind;

RolloutPlan plan_stateful_set(Workload *workload, Node object);
RolloutPlan plan_daemon_set(Workload *workload, Node object);
/* Sets `roll`, `surge` and `unavailable` from a map with maxSurge and maxUnavailable. */
void plan_rolling_update(RolloutPlan *plan, Node rolling_update);

/* The stored ReplicaSet of a Deployment that has this template: the oldest, or NULL. */
Object *replica_set_with(Cluster *cluster, const Object *deployment, Node template);

#endif
