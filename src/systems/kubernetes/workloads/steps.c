#include "systems/kubernetes/workloads/steps.h"

#include "systems/kubernetes/workloads/roll.h"

static void add(RolloutPlan *plan, RolloutStep step)
{
    step.name = plan->next_step_name;
    PUSH(cluster_arena(step.cohort->workload->cluster), &plan->steps, step);
}

void steps_name(RolloutPlan *plan, const char *name)
{
    plan->next_step_name = name;
}

void steps_scale(RolloutPlan *plan, Cohort *cohort, int64_t count)
{
    add(plan, (RolloutStep){.cohort = cohort, .count = count});
}

void steps_try_scale(RolloutPlan *plan, Cohort *cohort, int64_t count)
{
    add(plan, (RolloutStep){.cohort = cohort, .count = count, .optional = true});
}

static RolloutStep exchange_step(Workload *workload, int64_t fresh, int64_t old)
{
    return (RolloutStep){.cohort = workload->fresh,
                         .count = fresh,
                         .replaced = workload->old,
                         .replaced_count = old};
}

void steps_exchange(RolloutPlan *plan, Workload *workload, int64_t fresh, int64_t old)
{
    add(plan, exchange_step(workload, fresh, old));
}

void steps_replace(RolloutPlan *plan, Workload *workload, const RolloutPlan *pace)
{
    int64_t replicas = pace->idle ? 0 : pace->replicas;
    int64_t kept = least(replicas, workload->old->count);
    if (workload->leader && !pace->idle && rollout_lacks_revision(workload))
        steps_scale(plan, workload->revisions, workload->revisions->count + 1);
    if (!workload->outdated || pace->idle) {
        steps_scale(plan, workload->old, kept);
        steps_scale(plan, workload->fresh, replicas - kept);
    } else if (pace->kept) {
        steps_scale(plan, workload->old, replicas);
    } else {
        steps_try_scale(plan, workload->old, workload->old->count ? replicas : 0);
        steps_try_scale(plan, workload->fresh, least(pace->surge, replicas));
        add(plan, exchange_step(workload, replicas, 0));
    }
}

Workload *steps_lead(RolloutPlan *plan, Workload *leader, Object *object, const char *noun)
{
    Arena *arena = cluster_arena(leader->cluster);
    Workload *follower = workload_of(leader->cluster, object);
    if (!follower || follower == leader || follower->is_played || follower->leader)
        return NULL;
    workload_open(follower);
    RolloutPlan own = node_exists(object->stored)
                          ? follower->kind->plan(follower, workload_stored(follower))
                          : (RolloutPlan){.idle = true};
    own.held_by = text_concat(arena, leader->object->id.kind, " ", leader->object->id.name);
    follower->plan = arena_copy(arena, &own, sizeof(own));
    follower->leader = leader;
    follower->old->noun = follower->outdated ? text_concat(arena, "old ", noun, "") : noun;
    follower->fresh->noun = follower->outdated ? text_concat(arena, "new ", noun, "") : noun;
    return plan->follower = follower;
}

static int64_t ready_limit_of(const Cohort *cohort)
{
    return cohort == cohort->workload->fresh ? cohort->workload->ready_limit : ALL_PODS;
}

static bool scale(Cohort *cohort, int64_t count)
{
    if (count < cohort->count)
        cohort_resize(cohort, count);
    cohort_create(cohort, count - cohort->count);
    return cohort->count == count && count <= ready_limit_of(cohort);
}

/* `from` gives way to `to`. After the first round the rest goes in one stride. */
static bool exchange(const RolloutPlan *pace, Cohort *from, int64_t left, Cohort *to,
                     int64_t wanted)
{
    int64_t fewest = pace->replicas - pace->unavailable, ceiling = pace->replicas + pace->surge;
    int64_t limit = ready_limit_of(to);
    if (from->count < left && !scale(from, left))
        return false;
    bool is_first = true;
    do {
        cohort_resize(from, least(from->count, most(left, fewest - least(to->count, limit))));
        if (!is_first && limit == ALL_PODS && from->count + to->count == fewest)
            cohort_exchange(from, to, 1, least(from->count - left, wanted - to->count));
        is_first = false;
    } while (cohort_create(to, least(wanted - to->count, ceiling - from->count - to->count)));
    return from->count == left && to->count == wanted && wanted <= limit;
}

static bool take(RolloutStep step)
{
    if (!step.replaced)
        return scale(step.cohort, step.count);
    const RolloutPlan *pace = step.cohort->workload->plan;
    return step.cohort->count > step.count
               ? exchange(pace, step.cohort, step.count, step.replaced, step.replaced_count)
               : exchange(pace, step.replaced, step.replaced_count, step.cohort, step.count);
}

void steps_advance(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    for (; workload->step < plan->steps.count; workload->step++) {
        RolloutStep step = plan->steps.items[workload->step];
        workload->refused = NULL;
        if (!take(step) && !step.optional)
            return;
    }
    workload->refused = NULL;
}

void steps_force(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    for (; workload->step < plan->steps.count; workload->step++) {
        RolloutStep step = plan->steps.items[workload->step];
        if (step.replaced)
            cohort_resize(step.replaced, step.replaced_count);
        cohort_resize(step.cohort, step.count);
    }
}

const char *steps_current_name(const Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    return workload->step < plan->steps.count ? plan->steps.items[workload->step].name : NULL;
}
