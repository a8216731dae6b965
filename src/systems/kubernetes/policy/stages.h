/* ValidatingAdmissionPolicy and MutatingAdmissionPolicy. */
#ifndef SYSTEMS_KUBERNETES_POLICY_STAGES_H
#define SYSTEMS_KUBERNETES_POLICY_STAGES_H

#include "engine/system.h"

extern const Stage mutating_policy_stage, validating_policy_stage;
/* The one that guards the policies themselves. */
extern const Stage policy_change_stage, expressions_stage;

#endif
