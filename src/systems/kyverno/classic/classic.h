/* ClusterPolicy and Policy, whose rules are written in patterns and JMESPath. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_CLASSIC_H
#define SYSTEMS_KYVERNO_CLASSIC_CLASSIC_H

#include "systems/kyverno/policy.h"

void classic_compile(KyvernoPolicy *policy);
/* Adds a fault for each edit that a generate rule does not allow. */
void classic_check_update(KyvernoPolicy *policy, const KyvernoPolicy *old);

#endif
