#include "systems/kubernetes/workloads/plans.h"

#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/claims.h"
#include "systems/kubernetes/workloads/nodes.h"
#include "systems/kubernetes/workloads/roll.h"

Object *replica_set_with(Cluster *cluster, const Object *deployment, Node template)
{
    Object *oldest = NULL;
    EACH (set, dependents_of(cluster, deployment, "ReplicaSet.apps"))
        if (templates_equal(node_get(set->stored, "/spec/template"), template) &&
            (!oldest || strcmp(node_text_at(set->stored, "/metadata/creationTimestamp"),
                               node_text_at(oldest->stored, "/metadata/creationTimestamp")) < 0))
            oldest = set;
    return oldest;
}

void plan_rolling_update(RolloutPlan *plan, Node rolling_update)
{
    plan->roll = roll_by_surge;
    plan->unavailable_at = node_get(rolling_update, "/maxUnavailable");
    plan->surge = scaled_count(node_get(rolling_update, "/maxSurge"), plan->replicas, ROUND_UP);
    plan->unavailable = scaled_count(plan->unavailable_at, plan->replicas, ROUND_DOWN);
    if (!plan->surge && !plan->unavailable)
        plan->unavailable = 1;
}

static RolloutPlan plan_deployment(Workload *workload, Node object)
{
    const Object *deployment = workload->object;
    RolloutPlan plan = {.replicas = workload_replicas(object), .roll = roll_by_surge};
    if (node_is(node_get(object, "/spec/strategy/type"), "Recreate"))
        plan.unavailable = most(plan.replicas, 1);
    else
        plan_rolling_update(&plan, node_get(object, "/spec/strategy/rollingUpdate"));
    plan.grows_old = workload->old->before > 0;
    plan.no_revision =
        replica_set_with(workload->cluster, deployment, node_get(object, "/spec/template"));
    if (node_is_true(node_get(object, "/spec/paused"))) {
        plan.held_by = "spec.paused";
        plan.kept = ALL_PODS;
        plan.grows_old = plan.no_revision = true;
        plan.idle = !workload->has_revision && !node_exists(deployment->live);
    }
    return plan;
}

static void plan_on_delete(RolloutPlan *plan, Node object)
{
    if (node_is(node_get(object, "/spec/updateStrategy/type"), "OnDelete")) {
        plan->held_by = "updateStrategy OnDelete";
        plan->kept = ALL_PODS;
        plan->grows_old = false;
    }
}

RolloutPlan plan_stateful_set(Workload *workload, Node object)
{
    Node rolling = node_get(object, "/spec/updateStrategy/rollingUpdate");
    RolloutPlan plan = {
        .replicas = workload_replicas(object), .roll = roll_by_batches, .unavailable = 1};
    plan.kept = scaled_count(node_get(rolling, "/partition"), plan.replicas, ROUND_UP);
    if (plan.kept) {
        plan.held_by = "its partition";
        plan.grows_old = true;
    }
    plan.displaced = least(workload->old->before, plan.replicas) -
                     ordinals_shared(ordinals_of(workload->object->before), ordinals_of(object));
    plan.displaced = most(plan.displaced, 0);
    plan.ordered = !node_is(node_get(object, "/spec/podManagementPolicy"), "Parallel");
    plan_on_delete(&plan, object);
    return plan;
}

RolloutPlan plan_daemon_set(Workload *workload, Node object)
{
    Node rolling = node_get(object, "/spec/updateStrategy/rollingUpdate");
    Placement placement = daemon_placement(workload, object);
    RolloutPlan plan = {.replicas = placement.nodes, .roll = roll_by_batches};
    plan.displaced = most(0, least(workload->old->before, plan.replicas) - placement.kept);
    plan.surge = scaled_count(node_get(rolling, "/maxSurge"), plan.replicas, ROUND_UP);
    if (plan.surge)
        plan.roll = roll_by_surge;
    else
        plan.unavailable =
            scaled_count(node_get(rolling, "/maxUnavailable"), plan.replicas, ROUND_UP);
    plan_on_delete(&plan, object);
    return plan;
}

static RolloutPlan plan_replica_set(Workload *workload, Node object)
{
    (void)workload;
    return (RolloutPlan){
        .replicas = workload_replicas(object), .roll = roll_by_batches, .kept = ALL_PODS};
}

static RolloutPlan plan_run(Node job_spec, Node suspend)
{
    int64_t parallelism = node_int(node_get(job_spec, "/parallelism"), 1);
    int64_t completions = node_int(node_get(job_spec, "/completions"), parallelism);
    RolloutPlan plan = {.replicas = most(0, least(least(parallelism, completions), ALL_PODS)),
                        .roll = roll_by_batches,
                        .kept = ALL_PODS,
                        .patient = true};
    if (node_is_true(suspend)) {
        plan.held_by = "spec.suspend";
        plan.idle = true;
    }
    return plan;
}

static RolloutPlan plan_job(Workload *workload, Node object)
{
    RolloutPlan plan = plan_run(node_get(object, "/spec"), node_get(object, "/spec/suspend"));
    Node status = node_get(workload->object->live, "/status");
    EACH_ITEM (condition, node_get(status, "/conditions"))
        if (TEXT_IS_ONE_OF(node_text_at(condition, "/type"), "Complete", "Failed") &&
            node_is(node_get(condition, "/status"), "True"))
            plan.replicas = 0;
    if (node_has(status, "/succeeded") && !node_has(status, "/active"))
        plan.replicas = 0;
    return plan;
}

static RolloutPlan plan_cron_job(Workload *workload, Node object)
{
    (void)workload;
    RolloutPlan plan =
        plan_run(node_get(object, "/spec/jobTemplate/spec"), node_get(object, "/spec/suspend"));
    plan.transient = true;
    return plan;
}

const WorkloadKind deployment_kind = {.kind = "Deployment.apps",
                                      .creator = "replicaset-controller",
                                      .revision_kind = "ReplicaSet.apps",
                                      .pod_owner = "ReplicaSet",
                                      .plan = plan_deployment};
const WorkloadKind stateful_set_kind = {.kind = "StatefulSet.apps",
                                        .creator = "statefulset-controller",
                                        .revision_kind = "ControllerRevision.apps",
                                        .has_ordinals = true,
                                        .compares_text = true,
                                        .plan = plan_stateful_set};
const WorkloadKind daemon_set_kind = {.kind = "DaemonSet.apps",
                                      .creator = "daemon-set-controller",
                                      .revision_kind = "ControllerRevision.apps",
                                      .plan = plan_daemon_set};
const WorkloadKind replica_set_kind = {
    .kind = "ReplicaSet.apps", .creator = "replicaset-controller", .plan = plan_replica_set};
const WorkloadKind replication_controller_kind = {
    .kind = "ReplicationController", .creator = "replication-controller", .plan = plan_replica_set};
const WorkloadKind job_kind = {.kind = "Job.batch", .creator = "job-controller", .plan = plan_job};
const WorkloadKind cron_job_kind = {.kind = "CronJob.batch",
                                    .creator = "job-controller",
                                    .revision_kind = "Job.batch",
                                    .pod_owner = "Job",
                                    .plan = plan_cron_job};
