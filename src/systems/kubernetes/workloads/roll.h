/* The ways in which controllers replace pods: each is a RolloutPlan's `roll`. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_ROLL_H
#define SYSTEMS_KUBERNETES_WORKLOADS_ROLL_H

#include "systems/kubernetes/workloads/workload.h"

/* A Deployment's: a new pod whenever `surge` allows, else one old pod less if `unavailable`
 * does. */
void roll_by_surge(Workload *workload);
/* A StatefulSet's or DaemonSet's: missing pods first, then `unavailable` at a time are deleted and
 * made again. It stops at the first refusal. */
void roll_by_batches(Workload *workload);
/* Pods are updated where they stand. */
void roll_in_place(Workload *workload);

/* One go at the whole plan: the revision, the escorts, and `roll`. */
void rollout_advance(Workload *workload);
/* Whether it has all that its plan asks for. */
bool rollout_is_done(const Workload *workload);
/* Whether it would get done from its start with this plan, beside the others as they stand now.
 * Leaves everything as it was. */
bool rollout_would_finish(Workload *workload, const RolloutPlan *plan);
/* Whether the object for the new revision, such as a ReplicaSet, is yet to be made. */
bool rollout_lacks_revision(const Workload *workload);
/* Takes it back to its start. The object for the new revision stays. */
void rollout_revert(Workload *workload);
/* Takes it to its end as if nothing were refused. */
void rollout_force(Workload *workload);
/* Of the current revision, at the end of the plan. */
int64_t rollout_wanted_pods(const Workload *workload);

#endif
