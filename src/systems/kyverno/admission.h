/* Kyverno's webhooks. */
#ifndef SYSTEMS_KYVERNO_ADMISSION_H
#define SYSTEMS_KYVERNO_ADMISSION_H

#include "engine/system.h"

extern const Stage kyverno_mutate_stage, kyverno_validate_stage;
/* The one that guards the policies themselves. */
extern const Stage kyverno_policy_stage;

#endif
