/* CEL as Kyverno's policies have it, and what their rulings mean to it. */
#ifndef SYSTEMS_KYVERNO_CEL_DIALECT_H
#define SYSTEMS_KYVERNO_CEL_DIALECT_H

#include "systems/kubernetes/policy/run.h"
#include "systems/kyverno/policy.h"

/* The `host` of a run: what its functions have read and made. */
typedef struct {
    bool generates;
    const char *confined_to; /* the namespace of a namespaced policy, else "" */
    Nodes fetched;
    Downstreams downstreams;
} Host;

extern const CelFunction kyverno_resource_functions[], kyverno_text_functions[];
extern const CelFunction kyverno_cluster_generator[], kyverno_namespace_generator[];

/* `ns` is that of the policy or exception, if it has one. */
PolicyBody *kyverno_cel_body(Arena *arena, const char *ns, PolicyParts parts);
void kyverno_add_cel_errors(KyvernoPolicy *policy, const PolicyBody *body);
RuleResult kyverno_result_of(Ruling ruling);
/* The first that is certain, else the first; PASS where there is none. */
Ruling kyverno_decisive(Rulings rulings);

#endif
