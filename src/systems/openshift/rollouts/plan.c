#include "systems/openshift/rollouts/plan.h"

#include "generated/catalogue/openshift.h"
#include "systems/kubernetes/workloads/roll.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/rollouts/deployer.h"
#include "systems/openshift/rollouts/rollouts.h"

typedef enum { HOOK_PRE, HOOK_MID, HOOK_POST, HOOK_COUNT } HookTime;

/* What a config has besides its Workload. */
typedef struct {
    Start start;
    Cohort *finished;
    Cohort *hooks[HOOK_COUNT]; /* NULL where no pod runs, or where its failure is ignored */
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

/* The deployer waits for a hook's pod, so that needs room only for a moment. */
static bool run_hook(Workload *workload, HookTime time)
{
    Cohort *hook = rollout_of(workload)->hooks[time];
    if (!hook)
        return true;
    EACH (line, workload->lines)
        line_note_peak(line, quantity_add(line->used, cohort_cost(hook, line_at.index)));
    bool ran = cohort_create(hook, 1);
    cohort_resize(hook, 0);
    return ran;
}

static bool grow_to(Workload *workload, int64_t count)
{
    cohort_create(workload->fresh, count - workload->fresh->count);
    return workload->fresh->count >= count;
}

/* The deployer never trades a refused surge pod for a missing one: it times out. Use moves in a
 * straight line between the first and the last moment of full surge, so those two decide. */
static void roll_by_deployer(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    Cohort *old = workload->old, *fresh = workload->fresh;
    if (!fresh->count && old->count == old->start && !run_hook(workload, HOOK_PRE))
        return;
    if (!grow_to(workload, least(plan->replicas,
                                 plan->surge ? plan->replicas + plan->surge - old->count : 0)))
        return;
    cohort_resize(old, least(old->count, plan->surge));
    if ((!fresh->count && !run_hook(workload, HOOK_MID)) || !grow_to(workload, plan->replicas))
        return;
    cohort_resize(old, 0);
    if (run_hook(workload, HOOK_POST))
        cohort_resize(plan->finished_deployers, plan->finished_deployers->start + 1);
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

static void plan_hooks(Workload *workload, Node config, Node params)
{
    static const char *const keys[HOOK_COUNT] = {"pre", "mid", "post"};
    for (size_t time = 0; time < HOOK_COUNT; time++) {
        Node hook = node_member(params, keys[time]), pod = hook_pod(workload, config, hook);
        if (node_exists(pod) && !node_is(node_member(hook, "failurePolicy"), "Ignore"))
            rollout_of(workload)->hooks[time] =
                cohort_new(workload, "Pod", "hook pod", pod, cohort_admit_source);
    }
}

static void plan_rollout(Workload *workload, Node config, RolloutPlan *plan)
{
    Node strategy = node_get(config, "/spec/strategy"), type = node_member(strategy, "type");
    Node params =
        node_member(strategy, node_is(type, "Rolling") ? "rollingParams" : "recreateParams");
    if (node_is(type, "Custom"))
        cluster_assume(workload->cluster, "a Custom strategy needs the room that Recreate does");
    plan->roll = roll_by_deployer;
    plan->surge = scaled_count(node_member(params, "maxSurge"), plan->replicas, ROUND_UP);
    plan->extra_pods = cohort_new(workload, "Pod", "deployer pod", deployer_pod(workload, config),
                                  cohort_admit_source);
    plan->extra_pods->stuck_rule = RULE_OPENSHIFT_DEPLOYER_REFUSED;
    plan->extra_pod_count = 1;
    plan->finished_deployers = finished_deployers(workload, config);
    plan->reverts = true;
    plan->transient = node_is_true(node_get(config, "/spec/test"));
    plan->stuck_rule = RULE_OPENSHIFT_ROLLOUT_FAILS;
    plan_hooks(workload, config, params);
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
