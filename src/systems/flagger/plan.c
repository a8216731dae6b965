/* The pods of a target and its primary, as one release. */
#include "generated/catalogue/rollout.h"
#include "systems/flagger/release.h"
#include "systems/kubernetes/workloads/steps.h"

/* The target runs `pods` pods of its present template. */
static void plan_target(Workload *target, int64_t pods, RolloutPlan *plan)
{
    int64_t kept = target->outdated ? 0 : least(pods, target->old->count);
    steps_scale(plan, target->old, kept);
    steps_scale(plan, target->fresh, pods - kept);
}

/* Without an analysis Flagger does not wait for the primary. */
static void plan_promotion(Workload *target, Workload *primary, const FlaggerRelease *release,
                           RolloutPlan *plan)
{
    bool is_first = release->course == FLAGGER_INITIALIZES;
    const RolloutPlan *pace = primary->plan;
    target->fresh->noun = is_first ? target->fresh->noun : "canary pod";
    steps_name(plan, is_first ? NULL : "the canary pods");
    if (is_first && target->outdated && target->old->count) {
        /* The target's own rolling update may still run when the primary starts. */
        steps_try_scale(plan, target->old, release->pods);
        steps_try_scale(plan, target->fresh, least(pace->surge, release->pods));
        steps_try_scale(plan, primary->fresh, pace->replicas);
    }
    plan_target(target, release->pods, plan);
    steps_name(plan, is_first ? "the start of the primary" : "the promotion");
    if (release->skips_analysis)
        steps_try_scale(plan, primary->fresh,
                        is_first ? pace->replicas : least(pace->surge, pace->replicas));
    else
        steps_replace(plan, primary, pace);
    steps_scale(plan, target->old, 0);
    steps_scale(plan, target->fresh, 0);
    if (release->skips_analysis)
        steps_replace(plan, primary, pace);
}

static void adjust(Workload *target, RolloutPlan *plan)
{
    const FlaggerRelease *release = flagger_release(target->cluster, target->object);
    if (release->course == FLAGGER_ABSENT || !release->primary)
        return;
    Workload *primary = steps_lead(plan, target, release->primary, "primary pod");
    if (!primary)
        return;
    const char *name =
        text_concat(cluster_arena(target->cluster), "Canary ", release->canary->id.name, "");
    plan->started_by = release->started_by;
    plan->counts_follower = true;
    if (release->course == FLAGGER_INITIALIZES || release->course == FLAGGER_PROMOTES) {
        plan->kept = 0;
        plan->idle = false;
        plan->unavailable_at = NO_NODE;
        plan->stuck_rule = release->skips_analysis && release->course == FLAGGER_PROMOTES
                               ? NULL
                               : RULE_ROLLOUT_QUOTA_STALL;
        plan->awaits_approval = release->course == FLAGGER_PROMOTES && !release->skips_analysis;
        plan->held_by = plan->awaits_approval ? name : NULL;
        plan_promotion(target, primary, release, plan);
        return;
    }
    steps_replace(plan, target, plan);
    steps_replace(plan, primary, primary->plan);
    plan->halted = release->course == FLAGGER_STOPS;
    plan->waits = release->course == FLAGGER_SUSPENDS;
    plan->held_by = plan->waits ? name : plan->held_by;
}

const RolloutOverride flagger_override = {.adjust = adjust};
