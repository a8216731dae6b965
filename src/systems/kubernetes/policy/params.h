/* The objects that a policy is given as `params`. */
#ifndef SYSTEMS_KUBERNETES_POLICY_PARAMS_H
#define SYSTEMS_KUBERNETES_POLICY_PARAMS_H

#include "systems/kubernetes/policy/run.h"

/* The policy runs once for each of `each`. Where there are none, `ruling` says what follows: PASS,
 * an ERROR of configuration, or UNKNOWN. */
typedef struct {
    Nodes each;
    Ruling ruling;
} Params;

/* Without a paramKind or a paramRef, one empty node. */
Params params_find(Request *req, Node param_kind, Node param_ref);

#endif
