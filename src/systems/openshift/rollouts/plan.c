#include "systems/openshift/rollouts/plan.h"

#include "generated/catalogue/openshift.h"
#include "systems/kubernetes/workloads/roll.h"
#include "systems/kubernetes/workloads/steps.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/rollouts/deployer.h"
#include "systems/openshift/rollouts/rollouts.h"

/* What a config has besides its Workload. */
typedef struct {
    Start start;
    Cohort *deployer, *finished;
} Rollout;

static Rollout *rollout_of(const Workload *workload)
{
    return object_state(workload->cluster, workload->object, &deployment_config_kind,
                        sizeof(Rollout));
}

Start planned_start(const Workload *workload)
{
    return rollout_of(workload)->start;
}

Cohort *planned_deployer(const Workload *workload)
{
    return rollout_of(workload)->deployer;
}

static void stand_still(Workload *workload)
{
    (void)workload;
}

static Cohort *finished_deployers(Workload *workload, Node config)
{
    Rollout *rollout = rollout_of(workload);
    if (!rollout->finished)
        rollout->finished = cohort_new(workload, "Pod", "finished deployer pod",
                                       finished_deployer_pod(workload, config), NULL);
    return rollout->finished;
}

/* The deployer waits for a hook's pod, so that needs room only for a moment. */
static void plan_hook(Workload *workload, Node config, Node hook, RolloutPlan *plan)
{
    Node pod = hook_pod(workload, config, hook);
    if (!node_exists(pod) || node_is(node_member(hook, "failurePolicy"), "Ignore"))
        return;
    Cohort *cohort = cohort_new(workload, "Pod", "hook pod", pod, cohort_admit_source);
    steps_scale(plan, cohort, 1);
    steps_scale(plan, cohort, 0);
}

/* The deployer never trades a refused surge pod for a missing one: it times out. Use moves in a
 * straight line between the first and the last moment of full surge, so those two decide. */
static void plan_steps(Workload *workload, Node config, Node params, RolloutPlan *plan)
{
    Cohort *deployer = rollout_of(workload)->deployer,
           *finished = finished_deployers(workload, config);
    int64_t old = least(workload->old->count, plan->replicas);
    int64_t early = plan->surge ? least(plan->replicas, plan->replicas + plan->surge - old) : 0;
    steps_scale(plan, deployer, 1);
    plan_hook(workload, config, node_member(params, "pre"), plan);
    steps_scale(plan, workload->fresh, early);
    steps_scale(plan, workload->old, least(old, plan->surge));
    if (!early)
        plan_hook(workload, config, node_member(params, "mid"), plan);
    steps_scale(plan, workload->fresh, plan->replicas);
    steps_scale(plan, workload->old, 0);
    plan_hook(workload, config, node_member(params, "post"), plan);
    steps_scale(plan, deployer, 0);
    steps_try_scale(plan, finished, finished->count + 1);
}

static void plan_rollout(Workload *workload, Node config, RolloutPlan *plan)
{
    Node strategy = node_get(config, "/spec/strategy"), type = node_member(strategy, "type");
    Node params =
        node_member(strategy, node_is(type, "Rolling") ? "rollingParams" : "recreateParams");
    if (node_is(type, "Custom"))
        cluster_assume(workload->cluster, "a Custom strategy needs the room that Recreate does");
    plan->surge = scaled_count(node_member(params, "maxSurge"), plan->replicas, ROUND_UP);
    Cohort *deployer = cohort_new(workload, "Pod", "deployer pod", deployer_pod(workload, config),
                                  cohort_admit_source);
    deployer->stuck_rule = RULE_OPENSHIFT_DEPLOYER_REFUSED;
    rollout_of(workload)->deployer = deployer;
    plan->reverts = true;
    plan->transient = node_is_true(node_get(config, "/spec/test"));
    plan->stuck_rule = RULE_OPENSHIFT_ROLLOUT_FAILS;
    plan_steps(workload, config, params, plan);
}

/* Scaling still reaches the ReplicationController that runs. */
static void plan_hold(RolloutPlan *plan, bool first, const char *held_by)
{
    plan->held_by = held_by;
    plan->kept = ALL_PODS;
    plan->grows_old = plan->no_revision = true;
    plan->idle = first;
}

static bool has_rolled_out(const Workload *workload, Node config)
{
    const Object *object = workload->object;
    if (node_has(object->live, "/status"))
        return node_int(node_get(object->live, "/status/latestVersion"), 0) > 0;
    StartKind kind =
        rollout_start(cluster_before(workload->cluster), object->id, config, NO_NODE).kind;
    return kind == START_GOES || kind == START_UNKNOWN || kind == START_MANUAL;
}

static RolloutPlan plan_old_state(Workload *workload, Node config)
{
    RolloutPlan plan = {.replicas = workload_replicas(config),
                        .idle = !has_rolled_out(workload, config)};
    if (node_is_true(node_get(config, "/spec/test")))
        plan.replicas = 0;
    if (!plan.idle) {
        Cohort *finished = finished_deployers(workload, config);
        finished->before = finished->count = 1;
    }
    return plan;
}

static RolloutPlan plan_config(Workload *workload, Node config)
{
    const Object *object = workload->object;
    if (!workload->fresh)
        return plan_old_state(workload, config);

    bool first =
        !workload->has_revision || (object->change && object->change->action == ACTION_RECREATE);
    Start start =
        rollout_start(workload->cluster, object->id, config, first ? NO_NODE : object->before);
    rollout_of(workload)->start = start;
    RolloutPlan plan = {.replicas = workload_replicas(config), .roll = roll_by_surge};
    switch (start.kind) {
    case START_NOT_NEEDED:
        plan.idle = node_is_true(node_get(config, "/spec/test"));
        plan.replicas = plan.idle ? 0 : plan.replicas;
        break;
    case START_GOES:
    case START_UNKNOWN:
        plan.unknown = start.kind == START_UNKNOWN;
        plan_rollout(workload, config, &plan);
        break;
    case START_PAUSED:
        plan_hold(&plan, first, "spec.paused");
        break;
    case START_WAITS:
        plan_hold(&plan, first, "an image trigger");
        break;
    case START_MANUAL:
        plan_hold(&plan, first, "oc rollout latest");
        break;
    case START_NO_IMAGE:
    case START_NO_CONTAINER:
        plan.roll = stand_still;
        plan.no_revision = true;
        break;
    }
    return plan;
}

const WorkloadKind deployment_config_kind = {.kind = DEPLOYMENT_CONFIG,
                                             .creator = "replication-controller",
                                             .revision_kind = "ReplicationController",
                                             .pod_owner = "ReplicationController",
                                             .plan = plan_config};
