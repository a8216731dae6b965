/* The kinds of policies.kyverno.io, and their namespaced twins. */
#ifndef SYSTEMS_KYVERNO_CEL_POLICIES_H
#define SYSTEMS_KYVERNO_CEL_POLICIES_H

#include "systems/kyverno/policy.h"

void validating_policy_compile(KyvernoPolicy *policy);
void mutating_policy_compile(KyvernoPolicy *policy);
void generating_policy_compile(KyvernoPolicy *policy);
void image_policy_compile(KyvernoPolicy *policy);

#endif
