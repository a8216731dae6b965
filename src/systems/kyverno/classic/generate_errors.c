/* Why Kyverno refuses a generate rule, or an edit of one. */
#include "kube/kind.h"
#include "systems/kyverno/classic/anchor.h"
#include "systems/kyverno/classic/classic.h"
#include "systems/kyverno/classic/errors.h"
#include "systems/kyverno/classic/rule.h"

static void check_own_namespace(KyvernoPolicy *policy, Node holder)
{
    Node ns = node_member(holder, "namespace");
    if (*policy->id.ns && node_count(holder) && !node_is(ns, policy->id.ns))
        kyverno_add_error(policy, ns,
                          "a Policy reaches only into its own namespace, so this must be %s",
                          policy->id.ns);
}

static void check_target(KyvernoPolicy *policy, Node generation)
{
    static const char *const required[] = {"apiVersion", "kind", "name"};
    for (size_t i = 0; i < COUNT_OF(required); i++)
        if (!*node_text(node_member(generation, required[i])))
            kyverno_add_error(policy, generation, "generate needs the %s of what it makes",
                              required[i]);
    const char *kind = node_text_at(generation, "/kind");
    Scope scope =
        kind_scope(group_kind_of(policy->arena, node_text_at(generation, "/apiVersion"), kind));
    Node ns = node_member(generation, "namespace");
    if (scope == SCOPE_NAMESPACED && !*node_text(ns))
        kyverno_add_error(policy, generation, "generate needs a namespace for a %s", kind);
    if (scope == SCOPE_CLUSTER && (*node_text(ns) || *policy->id.ns))
        kyverno_add_error(
            policy, ns, "a %s is cluster-scoped, so it cannot be generated into a namespace", kind);
}

static void check_sources(KyvernoPolicy *policy, Node list)
{
    bool has_namespace = *node_text_at(list, "/namespace");
    EACH_ITEM (kind, node_member(list, "kinds")) {
        KindSelector selector = kind_selector_parse(policy->arena, node_text(kind));
        Scope scope = kind_scope(kind_selector_group_kind(policy->arena, selector));
        if (scope == (has_namespace ? SCOPE_CLUSTER : SCOPE_NAMESPACED))
            kyverno_add_error(policy, kind, "%s is %s, so cloneList %s a namespace", selector.kind,
                              has_namespace ? "cluster-scoped" : "namespaced",
                              has_namespace ? "cannot have" : "needs");
    }
}

static void check_generation(KyvernoPolicy *policy, Node generation)
{
    Node data = node_member(generation, "data"), clone = node_member(generation, "clone");
    Node list = node_member(generation, "cloneList"), loops = node_member(generation, "foreach");
    if (node_is_set(data) + !!node_count(clone) + node_has(list, "/kinds") + node_is_set(loops) > 1)
        kyverno_add_error(policy, generation,
                          "only one of data, clone, cloneList, foreach may be set here");
    if (anchor_within(data, "(<=X^+"))
        kyverno_add_error(policy, data, "the data of generate cannot have anchors");
    if (node_is_set(loops))
        return;
    if (node_has(list, "/kinds"))
        check_sources(policy, list);
    else
        check_target(policy, generation);
    check_own_namespace(policy, generation);
    check_own_namespace(policy, clone);
    check_own_namespace(policy, list);
}

void classic_find_generate_errors(KyvernoPolicy *policy, Node generate)
{
    check_generation(policy, generate);
    EACH_ITEM (loop, node_member(generate, "foreach"))
        check_generation(policy, loop);
}

/* The generate rule that writes to the same target: by preference, that of the same name. */
static const KyvernoRule *successor(const KyvernoPolicy *policy, const KyvernoRule *old)
{
    const KyvernoRule *found = NULL;
    EACH (rule, policy->rules)
        if (rule->purpose == PURPOSE_GENERATE &&
            node_equal(rule->options.target, old->options.target) &&
            (!found || text_equal(rule->name, old->name)))
            found = rule;
    return found;
}

static void check_frozen(KyvernoPolicy *policy, const KyvernoRule *old, const char *key,
                         const char *while_what)
{
    Node now = node_member(successor(policy, old)->written, key);
    if (!node_equal(now, node_member(old->written, key)))
        kyverno_add_error(policy, now,
                          "the %s of generate rule %s cannot change%s; replace the policy with one "
                          "of another name",
                          key, old->name, while_what);
}

void classic_check_update(KyvernoPolicy *policy, const KyvernoPolicy *old)
{
    static const char *const frozen[] = {"name", "exclude", "preconditions", "context"};
    bool synchronizes = false;
    EACH (rule, old->rules) {
        /* Kyverno checks no further once a target is gone. */
        if (rule->purpose == PURPOSE_GENERATE && !successor(policy, rule))
            return;
        synchronizes |= rule->options.synchronizes;
    }
    EACH (rule, old->rules) {
        if (rule->purpose != PURPOSE_GENERATE)
            continue;
        for (size_t i = 0; i < COUNT_OF(frozen); i++)
            check_frozen(policy, rule, frozen[i], "");
        if (synchronizes)
            check_frozen(policy, rule, "match", " while a rule of its policy synchronizes");
    }
}
