/* The claims that a StatefulSet makes for its ordinals. Those among the inputs are stored objects;
 * the cohorts count the others. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_CLAIMS_H
#define SYSTEMS_KUBERNETES_WORKLOADS_CLAIMS_H

#include "systems/kubernetes/workloads/workload.h"

typedef struct {
    int64_t first, end;
} Ordinals;

/* None for an empty node. */
Ordinals ordinals_of(Node set);
int64_t ordinals_shared(Ordinals a, Ordinals b);
/* "TEMPLATE-SET-ORDINAL" */
const char *claim_name(Arena *arena, Node claim_template, const char *set, int64_t ordinal);

void claims_count_old_state(Workload *workload);
/* Gives a set that is new its cohorts. */
void claims_prepare(Workload *workload);
/* How many of its own claims a cohort has once the first `pods` ordinals have theirs. */
int64_t claims_needed(const Cohort *claims, int64_t pods);
/* Creates the claims of the first `pods` ordinals. Returns how many of those have all of theirs. */
int64_t claims_create(Workload *workload, int64_t pods);
/* Whether the retention policy deletes the claims of the ordinals that this change drops. */
bool claims_go_with_pods(const Object *set);
/* Frees those claims. */
void claims_release(Workload *workload);

#endif
