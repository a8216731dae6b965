/* The kinds of policy. A new one is a name here and a row in kinds.c. */
#ifndef SYSTEMS_KYVERNO_KINDS_H
#define SYSTEMS_KYVERNO_KINDS_H

#include "systems/kyverno/policy.h"

#define IN_BOTH_SCOPES(kind) kind ".policies.kyverno.io", "Namespaced" kind ".policies.kyverno.io"
#define KYVERNO_POLICY_KINDS \
    "ClusterPolicy.kyverno.io", "Policy.kyverno.io", IN_BOTH_SCOPES("ValidatingPolicy"), \
        IN_BOTH_SCOPES("MutatingPolicy"), IN_BOTH_SCOPES("GeneratingPolicy"), \
        "ImageValidatingPolicy.policies.kyverno.io"
#define KYVERNO_EXCEPTION "PolicyException.kyverno.io"
#define KYVERNO_CEL_EXCEPTION "PolicyException.policies.kyverno.io"
#define KYVERNO_EXCEPTION_KINDS KYVERNO_EXCEPTION, KYVERNO_CEL_EXCEPTION

typedef struct {
    const char *name; /* a group kind */
    /* Adds rules and faults to a policy that has its arena, identity and object. */
    void (*compile)(KyvernoPolicy *policy);
    /* Optional: adds the faults of an update. */
    void (*check_update)(KyvernoPolicy *policy, const KyvernoPolicy *old);
} PolicyKind;

/* Ends with a zeroed entry. */
extern const PolicyKind kyverno_policy_kinds[];

/* NULL for a group kind that is no policy. */
const PolicyKind *kyverno_policy_kind(const char *kind);
/* `object` is of a policy's kind, and must outlive `arena`. */
KyvernoPolicy *kyverno_compile(Arena *arena, Identity id, Node object);

#endif
