#include "systems/kubernetes/workloads/demand.h"

#include "systems/kubernetes/workloads/claims.h"
#include "systems/kubernetes/workloads/roll.h"

typedef struct {
    int64_t old, fresh;
} Mix;

/* Use moves in a straight line during a rollout, so it is highest at the first or the last moment
 * of full surge. */
typedef struct {
    Mix first, last;
} Height;

static Height height_of(const Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    int64_t old = workload->old->start, replicas = plan->replicas;
    if (plan->idle)
        return (Height){{0, 0}, {0, 0}};
    if (!workload->outdated) {
        Mix scaled = {old, replicas - old + (plan->ordered ? plan->displaced : 0)};
        return (Height){scaled, scaled};
    }
    int64_t fresh = rollout_wanted_pods(workload), ceiling = replicas + plan->surge;
    if (plan->grows_old)
        old = plan->roll == roll_by_batches ? most(old, replicas - fresh) : replicas;
    return (Height){{old, least(fresh, ceiling - old)}, {least(old, ceiling - fresh), fresh}};
}

#define POD_COUNT SIZE_MAX

/* The use of a line, or of POD_COUNT, as the steps move it from where it starts. */
typedef struct {
    const Workload *workload;
    size_t line;
    Quantity growth, highest;
} Tally;

static void tally_move(Tally *tally, Cohort *cohort, int64_t count)
{
    if (count == cohort->planned)
        return;
    const Workload *owner = cohort->workload;
    bool is_counted = (cohort == owner->old || cohort == owner->fresh) &&
                      (owner == tally->workload || tally->workload->plan->counts_follower);
    Quantity each =
        tally->line == POD_COUNT ? quantity_from_int(is_counted) : cohort_cost(cohort, tally->line);
    tally->growth = quantity_add(tally->growth, quantity_times(each, count - cohort->planned));
    cohort->planned = count;
    if (quantity_compare(tally->growth, tally->highest) > 0)
        tally->highest = tally->growth;
}

/* The first and the last moment of full surge, and then the end. */
static void tally_exchange(Tally *tally, Cohort *from, int64_t left, Cohort *to, int64_t wanted)
{
    const RolloutPlan *pace = to->workload->plan;
    int64_t fewest = pace->replicas - pace->unavailable, ceiling = pace->replicas + pace->surge;
    tally_move(tally, from, most(left, least(from->planned, fewest - to->planned)));
    tally_move(tally, to, least(wanted, most(to->planned, ceiling - from->planned)));
    tally_move(tally, from, most(left, least(from->planned, ceiling - wanted)));
    tally_move(tally, to, wanted);
    tally_move(tally, from, left);
}

static Quantity growth_of_steps(const Workload *workload, size_t line)
{
    Tally tally = {.workload = workload, .line = line};
    EACH (cohort, workload_all_cohorts(workload))
        cohort->planned = cohort->start;
    if (rollout_lacks_revision(workload))
        tally_move(&tally, workload->revisions, workload->revisions->start + 1);
    EACH (step, workload->plan->steps)
        if (!step.replaced)
            tally_move(&tally, step.cohort, step.count);
        else if (step.cohort->planned > step.count)
            tally_exchange(&tally, step.cohort, step.count, step.replaced, step.replaced_count);
        else
            tally_exchange(&tally, step.replaced, step.replaced_count, step.cohort, step.count);
    return tally.highest;
}

int64_t demand_pods(const Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    if (plan->steps.count) {
        int64_t followers = plan->counts_follower ? plan->follower->old->start : 0;
        Nanos growth = growth_of_steps(workload, POD_COUNT).nanos / quantity_from_int(1).nanos;
        return most(workload->old->before, workload->old->start + (int64_t)growth) + followers;
    }
    Mix mix = height_of(workload).first;
    return most(workload->old->before,
                mix.old + mix.fresh + (plan->extra_pods_in_peak ? plan->extra_pod_count : 0));
}

static Quantity cost_of(Cohort *cohort, int64_t count, size_t line)
{
    return count ? quantity_times(cohort_cost(cohort, line), count) : (Quantity){0};
}

static Quantity growth_at(Workload *workload, Mix mix, size_t line)
{
    return quantity_add(cost_of(workload->fresh, mix.fresh, line),
                        cost_of(workload->old, mix.old - workload->old->start, line));
}

static Quantity growth_of(Workload *workload, size_t line)
{
    const RolloutPlan *plan = workload->plan;
    if (plan->steps.count)
        return growth_of_steps(workload, line);
    Height height = height_of(workload);
    Quantity first = growth_at(workload, height.first, line);
    Quantity last = growth_at(workload, height.last, line);
    Quantity growth = quantity_compare(first, last) > 0 ? first : last;
    if (plan->idle)
        return growth;
    growth = quantity_add(growth, cost_of(plan->extra_pods, plan->extra_pod_count, line));
    growth =
        quantity_add(growth, cost_of(workload->revisions, rollout_lacks_revision(workload), line));
    EACH (claims, workload->claims)
        if (quantity_sign(cohort_cost(claims, line)))
            growth = quantity_add(
                growth,
                cost_of(claims, claims_needed(claims, plan->replicas) - claims->start, line));
    return growth;
}

void demand_note_peaks(Workload *const *workloads, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        EACH (line, workloads[i]->lines) {
            Quantity growth = growth_of(workloads[i], line_at.index);
            if (quantity_sign(growth) <= 0)
                continue;
            line->askers++;
            line->asked = quantity_add(line->asked, growth);
            line_note_peak(line, quantity_add(line->used, line->asked));
        }
    }
}
