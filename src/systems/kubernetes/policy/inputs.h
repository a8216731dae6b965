/* The variables that every admission policy has: their types, and their values for a request. */
#ifndef SYSTEMS_KUBERNETES_POLICY_INPUTS_H
#define SYSTEMS_KUBERNETES_POLICY_INPUTS_H

#include "systems/kubernetes/policy/run.h"

/* With `open`, their objects take any field. */
void inputs_declare(CelEnvironment *environment, bool has_params, bool open);
/* What the API server keeps of the type of a policy's own variable. */
const CelType *inputs_variable_type(Arena *arena, const CelType *type, int depth);
/* Whether an expression may ask for a field that the server fills in. */
bool inputs_name_server_field(const char *source);
/* For a slot below SLOT_VARIABLES. */
CelValue inputs_value(PolicyRun *run, size_t slot);

#endif
