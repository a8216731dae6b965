#include "systems/kubernetes/workloads/roll.h"

#include "systems/kubernetes/workloads/claims.h"
#include "systems/kubernetes/workloads/steps.h"

static int64_t own_pods(const Workload *workload)
{
    return workload->old->count + workload->regrown->count + workload->fresh->count;
}

static int64_t missing_pods(const Workload *workload)
{
    return workload->plan->replicas - own_pods(workload);
}

static int64_t replaceable_pods(const Workload *workload)
{
    return most(0, workload_stale_pods(workload) - workload->plan->kept);
}

int64_t rollout_wanted_pods(const Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    int64_t stale = plan->grows_old ? plan->replicas : workload->old->start;
    return plan->replicas -
           (workload->outdated ? least(plan->kept, least(stale, plan->replicas)) : 0);
}

/* The youngest go first. */
static Cohort *next_to_go(const Workload *workload)
{
    return workload->regrown->count ? workload->regrown : workload->old;
}

static void delete_stale(Workload *workload, int64_t count)
{
    for (count = least(count, replaceable_pods(workload)); count > 0;) {
        Cohort *cohort = next_to_go(workload);
        int64_t deleted = least(count, cohort->count);
        cohort_resize(cohort, cohort->count - deleted);
        count -= deleted;
    }
}

/* Where the revision is new, some of the pods that scaling adds may still be of the old one.
 * False where one of those is refused. */
static bool grow_old_revision(Workload *workload, int64_t up_to)
{
    if (!workload->outdated || !workload->plan->grows_old || workload->fresh->count ||
        workload->old->count != workload->old->start)
        return true;
    int64_t missing = least(up_to, workload->plan->replicas) - own_pods(workload);
    return cohort_create(workload->regrown, missing) >= missing;
}

static int64_t create_within_surge(Workload *workload)
{
    return cohort_create(workload->fresh,
                         least(rollout_wanted_pods(workload) - workload->fresh->count,
                               missing_pods(workload) + workload->plan->surge));
}

void roll_by_surge(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    Cohort *fresh = workload->fresh;
    if (!workload->outdated) {
        cohort_create(fresh, missing_pods(workload));
        return;
    }
    grow_old_revision(workload, ALL_PODS);
    create_within_surge(workload);
    if (fresh->count < plan->leading)
        return;
    if (workload->ready_limit < ALL_PODS) {
        int64_t needed = plan->replicas - plan->unavailable - workload->ready_limit;
        delete_stale(workload, workload_stale_pods(workload) - needed);
        create_within_surge(workload);
        return;
    }
    do {
        delete_stale(workload, plan->unavailable - missing_pods(workload));
        if (missing_pods(workload) == plan->unavailable)
            cohort_exchange(next_to_go(workload), fresh, 1,
                            least(least(next_to_go(workload)->count, replaceable_pods(workload)),
                                  rollout_wanted_pods(workload) - fresh->count));
    } while (create_within_surge(workload));
}

/* Each ordinal gets its claims and then its pod, so the first refused pod leaves claims behind. */
static bool create_missing(Workload *workload, int64_t displaced)
{
    int64_t wanted = workload->plan->replicas + displaced;
    if (own_pods(workload) >= wanted)
        return true;
    int64_t may_get_ready = workload->ready_limit - workload->fresh->count;
    if (workload->plan->ordered && workload->ready_limit < ALL_PODS &&
        wanted - own_pods(workload) > may_get_ready) {
        cohort_create(workload->fresh, may_get_ready + 1);
        return false;
    }
    Cohort *made[] = {workload->fresh, workload->regrown};
    const int64_t had[] = {made[0]->count, made[1]->count};
    if (grow_old_revision(workload, workload->plan->kept))
        cohort_create(workload->fresh, wanted - own_pods(workload));

    int64_t reached = own_pods(workload) - displaced;
    int64_t unclaimed =
        reached - claims_create(workload, least(reached + 1, workload->plan->replicas));
    for (size_t i = 0; i < COUNT_OF(made) && unclaimed > 0; i++) {
        int64_t undone = least(unclaimed, made[i]->count - had[i]);
        cohort_resize(made[i], made[i]->count - undone);
        unclaimed -= undone;
    }
    return own_pods(workload) == wanted;
}

void roll_by_batches(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    int64_t staying = workload->old->start - (plan->ordered ? plan->displaced : 0);
    int64_t displaced = most(0, workload->old->count - staying);
    if (!create_missing(workload, displaced))
        return;
    cohort_resize(workload->old, workload->old->count - displaced);
    if (workload->ready_limit < ALL_PODS) {
        delete_stale(workload,
                     workload->ready_limit + most(plan->unavailable, 1) - workload->fresh->count);
        cohort_create(workload->fresh, missing_pods(workload));
        return;
    }
    while (replaceable_pods(workload) && !missing_pods(workload)) {
        int64_t batch = least(most(plan->unavailable, 1), replaceable_pods(workload));
        delete_stale(workload, batch);
        Cohort *next = next_to_go(workload);
        cohort_exchange(next, workload->fresh, batch,
                        least(next->count, replaceable_pods(workload)) / batch);
        cohort_create(workload->fresh, batch);
    }
}

void roll_in_place(Workload *workload)
{
    int64_t updated = replaceable_pods(workload);
    if (updated && cohort_answer(workload->fresh)->verdict == VERDICT_DENIED) {
        workload->refused = workload->fresh;
        return;
    }
    delete_stale(workload, updated);
    cohort_resize(workload->fresh, workload->fresh->count + updated);
    create_missing(workload, 0);
}

static bool has_its_pods(const Workload *workload)
{
    return !missing_pods(workload) && !replaceable_pods(workload);
}

bool rollout_lacks_revision(const Workload *workload)
{
    const Cohort *revisions = workload->revisions;
    return revisions && !workload->plan->no_revision && revisions->count == revisions->start &&
           (workload->outdated || !workload->has_revision);
}

bool rollout_is_done(const Workload *workload)
{
    if (workload->plan->steps.count)
        return workload->step == workload->plan->steps.count;
    return workload->plan->idle || (has_its_pods(workload) && !rollout_lacks_revision(workload));
}

void rollout_advance(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    if (rollout_is_done(workload))
        return;
    if (rollout_lacks_revision(workload) && !cohort_create(workload->revisions, 1)) {
        Cohort *refused = workload->refused;
        grow_old_revision(workload, ALL_PODS);
        workload->refused = refused;
        return;
    }
    if (plan->steps.count) {
        steps_advance(workload);
        return;
    }
    if (plan->extra_pod_count) {
        int64_t missing = plan->extra_pod_count - plan->extra_pods->count;
        if (cohort_create(plan->extra_pods, missing) < missing)
            return;
    }
    plan->roll(workload);
    if (plan->extra_pod_count && rollout_is_done(workload))
        cohort_resize(plan->extra_pods, 0);
}

bool rollout_would_finish(Workload *workload, const RolloutPlan *plan)
{
    Workload kept = *workload, *follower = plan->follower;
    int64_t follower_peak = follower ? follower->peak : 0;
    Cohorts cohorts = workload_all_cohorts(workload);
    int64_t *counts = NEW_ARRAY(cluster_arena(workload->cluster), int64_t, cohorts.count);
    EACH (cohort, cohorts) {
        counts[cohort_at.index] = cohort->count;
        cohort_resize(cohort, cohort->start);
    }
    workload->plan = plan;
    workload->step = 0;
    rollout_advance(workload);
    bool done = rollout_is_done(workload);
    EACH (cohort, cohorts)
        cohort_resize(cohort, counts[cohort_at.index]);
    *workload = kept;
    if (follower)
        follower->peak = follower_peak;
    return done;
}

void rollout_revert(Workload *workload)
{
    EACH (cohort, workload->cohorts)
        if (cohort != workload->revisions && cohort->count > cohort->start)
            cohort_resize(cohort, cohort->start);
    cohort_resize(workload->old, workload->old->start);
}

void rollout_force(Workload *workload)
{
    if (rollout_is_done(workload))
        return;
    if (workload->plan->steps.count) {
        steps_force(workload);
        return;
    }
    if (workload->plan->extra_pod_count)
        cohort_resize(workload->plan->extra_pods, 0);
    delete_stale(workload, ALL_PODS);
    cohort_resize(workload->fresh, workload->fresh->count + missing_pods(workload));
}
