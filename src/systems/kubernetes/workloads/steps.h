/* A rollout as a list of steps, each of which must finish before the next begins. The steps may
 * move the pods of a second workload, the plan's `follower`. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_STEPS_H
#define SYSTEMS_KUBERNETES_WORKLOADS_STEPS_H

#include "systems/kubernetes/workloads/workload.h"

/* These add to a plan. */

/* What messages call the steps that follow, such as "step 2"; may be NULL. */
void steps_name(RolloutPlan *plan, const char *name);
void steps_scale(RolloutPlan *plan, Cohort *cohort, int64_t count);
/* The same, but the rollout goes on with as many as were let in. */
void steps_try_scale(RolloutPlan *plan, Cohort *cohort, int64_t count);
/* To `fresh` new and `old` old pods, within the plan's surge and unavailable. Pods go first. */
void steps_exchange(RolloutPlan *plan, Workload *workload, int64_t fresh, int64_t old);
/* All that a Deployment does by itself under `pace`. */
void steps_replace(RolloutPlan *plan, Workload *workload, const RolloutPlan *pace);
/* Makes `object` the plan's follower, which only its steps move. `noun` is what messages call one
 * of its pods. NULL where that is no workload, or has been played. */
Workload *steps_lead(RolloutPlan *plan, Workload *leader, Object *object, const char *noun);

/* Takes the steps from the one that the workload stands at, as far as it can. */
void steps_advance(Workload *workload);
/* Takes the remaining ones as if nothing were refused. */
void steps_force(Workload *workload);
/* The name of the step that it stands at, or NULL. */
const char *steps_current_name(const Workload *workload);

#endif
