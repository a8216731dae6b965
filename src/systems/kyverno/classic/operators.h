/* The operators of conditions. None fails: a key and value that do not fit one give false. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_OPERATORS_H
#define SYSTEMS_KYVERNO_CLASSIC_OPERATORS_H

#include "doc/node.h"

typedef struct {
    Arena *arena;
    Node key, value;
    Node decisive; /* set to the item of `key` that made the condition hold, if one did */
} OperatorKind;

typedef struct {
    const char *name;
    bool (*holds)(OperatorKind *comparison, unsigned accepts);
    unsigned accepts;
} ConditionOperator;

/* In any letter case; NULL for an unknown name. */
const ConditionOperator *condition_operator(const char *name);
Strings condition_operator_names(Arena *arena);

#endif
