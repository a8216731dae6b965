/* The conditions of `preconditions`, `deny` and exceptions: a list, or a map of `any` and `all`. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_CONDITIONS_H
#define SYSTEMS_KYVERNO_CLASSIC_CONDITIONS_H

#include "systems/kyverno/classic/evaluation.h"

/* A condition that held, and the value of the object for which it did. */
typedef struct {
    Node condition, at;
    Node key, value; /* with their variables filled in */
} Evidence;

/* No conditions at all hold. False after a problem. */
bool conditions_hold(Evaluation *evaluation, Node conditions, Evidence *evidence);
/* For preconditions: where they cannot be decided, the rule goes on, in doubt. */
bool conditions_admit(Evaluation *evaluation, Node conditions);

#endif
