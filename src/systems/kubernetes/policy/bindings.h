/* The admission policies that a cluster holds, each compiled once and paired with its bindings. */
#ifndef SYSTEMS_KUBERNETES_POLICY_BINDINGS_H
#define SYSTEMS_KUBERNETES_POLICY_BINDINGS_H

#include "engine/request.h"
#include "systems/kubernetes/policy/body.h"

#define VALIDATING_POLICY "ValidatingAdmissionPolicy.admissionregistration.k8s.io"
#define VALIDATING_BINDING "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io"
#define MUTATING_POLICY "MutatingAdmissionPolicy.admissionregistration.k8s.io"
#define MUTATING_BINDING "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io"

typedef enum { POLICY_VALIDATING, POLICY_MUTATING, POLICY_FAMILY_COUNT } PolicyFamily;

typedef struct {
    const Object *policy;
    const Object *binding; /* NULL for a policy that has none among the inputs */
    PolicyBody *body;
    Node constraints, param_kind; /* the policy's */
    Node resources, param_ref;    /* the binding's */
} Binding;

typedef VECTOR(const Binding *) Bindings;

/* Those whose policy may match a group kind, by the names of policy and binding. */
Bindings bindings_for(Cluster *cluster, PolicyFamily family, const char *kind);
/* Call when a policy or binding is written or deleted. */
void bindings_forget(Cluster *cluster);
PolicyBody *bindings_compile(Arena *arena, int release, Node policy);

#endif
