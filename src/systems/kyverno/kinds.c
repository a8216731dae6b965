#include "systems/kyverno/kinds.h"

#include "systems/kyverno/cel/policies.h"
#include "systems/kyverno/classic/classic.h"

const PolicyKind kyverno_policy_kinds[] = {
    {"ClusterPolicy.kyverno.io", classic_compile, classic_check_update},
    {"Policy.kyverno.io", classic_compile, classic_check_update},
    {"ValidatingPolicy.policies.kyverno.io", validating_policy_compile, NULL},
    {"NamespacedValidatingPolicy.policies.kyverno.io", validating_policy_compile, NULL},
    {"MutatingPolicy.policies.kyverno.io", mutating_policy_compile, NULL},
    {"NamespacedMutatingPolicy.policies.kyverno.io", mutating_policy_compile, NULL},
    {"GeneratingPolicy.policies.kyverno.io", generating_policy_compile, NULL},
    {"NamespacedGeneratingPolicy.policies.kyverno.io", generating_policy_compile, NULL},
    {"ImageValidatingPolicy.policies.kyverno.io", image_policy_compile, NULL},
    {0},
};

const PolicyKind *kyverno_policy_kind(const char *kind)
{
    for (const PolicyKind *each = kyverno_policy_kinds; each->name; each++)
        if (text_equal(each->name, kind))
            return each;
    return NULL;
}

KyvernoPolicy *kyverno_compile(Arena *arena, Identity id, Node object)
{
    KyvernoPolicy *policy = NEW(arena, KyvernoPolicy);
    *policy = (KyvernoPolicy){.arena = arena, .id = id, .object = object};
    kyverno_policy_kind(id.group_kind)->compile(policy);
    return policy;
}
