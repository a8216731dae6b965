/* The pods of a release under a Rollout, with every step approved. */
#include "generated/catalogue/rollout.h"
#include "systems/kruise/decision.h"
#include "systems/kruise/parts.h"
#include "systems/kubernetes/workloads/plans.h"
#include "systems/kubernetes/workloads/roll.h"

/* After the last step the remaining pods follow, which is a jump too. */
static int64_t largest_jump(const Rollout *rollout, const char *kind, int64_t replicas)
{
    int64_t reached = 0, jump = 0;
    EACH_ITEM (step, rollout->steps) {
        int64_t pods = step_pods(rollout, step, kind, replicas);
        jump = most(jump, pods - reached);
        reached = pods;
    }
    return most(jump, replicas - reached);
}

static void plan_steps(const Workload *workload, const Rollout *rollout, RolloutPlan *plan)
{
    const char *kind = workload->object->id.group_kind;
    Node last = node_at(rollout->steps, node_count(rollout->steps) - 1);
    int64_t last_pods = step_pods(rollout, last, kind, plan->replicas);
    if (rollout->style == STYLE_CANARY) {
        plan->extra_pod_count = last_pods;
        plan->extra_pods_in_peak = last_pods > 0;
    } else if (rollout->style == STYLE_BLUE_GREEN) {
        plan->roll = roll_by_surge;
        plan->surge = plan->leading = last_pods;
        plan->unavailable = most(plan->unavailable, 1);
        plan->unavailable_at = NO_NODE;
    } else if (TEXT_IS_ONE_OF(kind, DEPLOYMENT_KIND, CLONE_SET_KIND)) {
        /* Kruise starts a ReplicaSet at one pod, or Kubernetes' own controller would scale it. */
        if (text_equal(kind, DEPLOYMENT_KIND) && plan->roll == roll_by_surge)
            plan->surge = most(plan->surge, 1);
        plan->surge = least(plan->surge, largest_jump(rollout, kind, plan->replicas));
    } else if (plan->surge) {
        plan->roll = roll_by_batches;
        plan->surge = 0;
    }
}

static bool is_under_rollout(const Workload *workload, const WebhookDecision *decision)
{
    const Object *object = workload->object;
    if (!decision->rollout || !node_exists(decision->rollout_state))
        return false;
    return decision->state || (is_marked(workload->cluster, object->live) &&
                               !decision->template_changed && !partition_was_lowered(object));
}

static void govern(Workload *workload, RolloutPlan *plan)
{
    Cluster *cluster = workload->cluster;
    const Object *object = workload->object;
    if (!node_has(object->stored, MARK))
        return;
    const WebhookDecision *decision = decision_of(cluster, object);
    if (!is_under_rollout(workload, decision))
        return;
    plan->held_by = text_concat(cluster_arena(cluster), "Rollout ", decision->rollout->id.name, "");
    plan->awaits_approval = true;
    plan->stuck_rule = RULE_ROLLOUT_QUOTA_STALL;
    plan->kept = 0;
    plan->idle = false;
    if (!decision->is_release)
        return;
    if (text_equal(object->id.group_kind, DEPLOYMENT_KIND)) {
        plan->no_revision =
            replica_set_with(cluster, object, node_get(object->stored, "/spec/template"));
        Node parked = parked_strategy(cluster_arena(cluster), object->stored);
        if (node_exists(parked))
            plan_rolling_update(plan, node_get(parked, "/rollingUpdate"));
    }
    Rollout rollout = rollout_read(decision->rollout_state);
    plan_steps(workload, &rollout, plan);
}

const RolloutOverride rollout_override = {.adjust = govern};
