/* How a rule's result becomes a finding and a verdict. */
#ifndef SYSTEMS_KYVERNO_VERDICT_H
#define SYSTEMS_KYVERNO_VERDICT_H

#include "systems/kyverno/policy.h"

/* For a FAIL, ERROR or UNKNOWN of a rule that runs in admission. */
void kyverno_report(const Review *review, const KyvernoRule *rule, const RuleResult *result);
/* For an ERROR or UNKNOWN of a background rule, of which `trigger` knows nothing. */
void kyverno_report_background(Cluster *cluster, const Object *trigger, const KyvernoRule *rule,
                               const RuleResult *result);

#endif
