/* Pods that are admitted and never become ready. Each check adds faults, and the rollout is then
 * played with as many ready pods as the worst of them allows. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_STARTUP_H
#define SYSTEMS_KUBERNETES_WORKLOADS_STARTUP_H

#include "systems/kubernetes/workloads/workload.h"

typedef struct {
    /* Its message is the reason alone. An error stops the rollout, and a warning with the verdict
     * unknown may do so. */
    Finding *finding;
    int64_t ready; /* how many new pods become ready all the same */
} StartupFault;

typedef VECTOR(StartupFault) StartupFaults;

/* How many new pods can run. Where that is not known, the figures err upwards. */
typedef struct {
    int64_t alone;      /* once no old pod is left */
    int64_t beside_old; /* while all of them run; below 0 if several must go to fit one */
    int64_t freed;      /* what each old pod adds when it goes */
} Room;

/* Sets the workload's `ready_limit`. */
void startup_check(Workload *workload);
/* Reports the faults that the pods which it made run into, and returns those findings. */
Findings startup_report(Workload *workload);

/* For the checks: */

Finding *startup_add_fault(Arena *arena, StartupFaults *faults, int64_t ready, RuleId rule, Node at,
                           const char *format, ...) PRINTF_LIKE(6);
/* How many new pods are ready where the rollout stops for lack of room; ALL_PODS if it finishes. */
int64_t startup_ready_within(const Workload *workload, Room room);
/* For a rollout that would finish if an old pod went first: says so, and offers that edit. */
void startup_suggest_unavailable(const Workload *workload, Finding *finding, const char *otherwise);

/* kubelet.c. `owner` is the workload or the Pod, as stored. */
void kubelet_check(Arena *arena, Node owner, Node pod_spec, StartupFaults *faults);
/* scheduler.c */
void scheduler_check(Workload *workload, Node pod, StartupFaults *faults);
/* shared_claims.c */
void shared_claims_check(Workload *workload, StartupFaults *faults);

#endif
