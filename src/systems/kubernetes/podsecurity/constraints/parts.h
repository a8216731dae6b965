/* The halves of a trial, and what they share. Private to this folder. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_PARTS_H
#define SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_PARTS_H

#include "systems/kubernetes/podsecurity/constraints/constraint.h"

typedef struct {
    Arena *arena;
    const Constraint *constraint;
    Node pod, spec;
    Objections objections;
} Check;

/* defaults.c */
Node constraint_default(Arena *arena, const Constraint *constraint, Node pod);
Node with_seccomp_fields(Arena *arena, Node pod);
/* A container's own setting, or else the pod's. */
Node effective_setting(Node pod_spec, Node container, const char *key);
Node pod_annotation(Arena *arena, Node pod, const char *prefix, const char *name);
/* As an annotation spells a seccompProfile field; "" for none. */
const char *seccomp_name(Arena *arena, Node profile);

/* trial.c. Nothing is held against an unknown value: the result then goes nowhere. */
Objection *object_to(Check *check, Node at, const char *format, ...) PRINTF_LIKE(3);

/* check_identity.c, check_privileges.c, check_volumes.c */
void check_identity(Check *check);
void check_privileges(Check *check);
void check_volumes_allowed(Check *check);

#endif
