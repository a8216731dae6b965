#include "systems/kyverno/kinds.h"

#include "systems/kyverno/classic/classic.h"

const PolicyKind kyverno_policy_kinds[] = {
    {"ClusterPolicy.kyverno.io", classic_compile, classic_check_update},
    {"Policy.kyverno.io", classic_compile, classic_check_update},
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
