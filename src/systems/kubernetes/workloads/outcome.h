/* Says where a rollout came to rest, and why. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_OUTCOME_H
#define SYSTEMS_KUBERNETES_WORKLOADS_OUTCOME_H

#include "systems/kubernetes/workloads/workload.h"

/* Fills in the change's `pods`, and reports whatever refused them. */
void outcome_report(Workload *workload);

/* The finding for a rollout that a quota stops: the sum, and the smallest changes that free it. */
Finding *outcome_report_full_quota(Workload *workload, RuleId rule, const char *consequence);

#endif
