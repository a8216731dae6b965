/* Autogen: a rule for Pods is copied to the controllers that make them. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_AUTOGEN_H
#define SYSTEMS_KYVERNO_CLASSIC_AUTOGEN_H

#include "systems/kyverno/classic/rule.h"

typedef struct {
    const char *prefix; /* of its name */
    Node rule;          /* with patterns, patches and expressions moved under the pod template */
    ResourceMatch match, exclude;
} AutogenCopy;

typedef VECTOR(AutogenCopy) AutogenCopies;

/* The controllers' kinds that a policy's rules are copied to, once those are compiled. */
Strings autogen_controllers(const KyvernoPolicy *policy);
AutogenCopies autogen_copies(Arena *arena, const ClassicRule *rule, Strings controllers);

#endif
