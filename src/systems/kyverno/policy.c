#include "systems/kyverno/policy.h"

#include "kube/selector.h"

void kyverno_add_rule(KyvernoPolicy *policy, KyvernoRule rule)
{
    rule.policy = policy;
    PUSH(policy->arena, &policy->rules, arena_copy(policy->arena, &rule, sizeof(rule)));
}

void kyverno_add_error(KyvernoPolicy *policy, Node at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    PUSH(policy->arena, &policy->faults,
         (PolicyError){at, text_vformat(policy->arena, format, arguments)});
    va_end(arguments);
}

const KyvernoRule *kyverno_find_rule(const KyvernoPolicy *policy, Purpose purpose, const char *name)
{
    if (policy)
        EACH (rule, policy->rules)
            if (rule->purpose == purpose && (!name || text_equal(rule->name, name)))
                return rule;
    return NULL;
}

const char *kyverno_rule_text(Arena *arena, const KyvernoRule *rule)
{
    const char *policy = identity_text(arena, rule->policy->id);
    return rule->name ? text_format(arena, "rule %s of %s", rule->name, policy) : policy;
}

bool kyverno_has_entry(Node map, const char *key, const char *value)
{
    EACH_MEMBER (name, held, map)
        if (text_matches_wildcard(name, key) && text_matches_wildcard(node_text(held), value))
            return true;
    return false;
}

bool kyverno_selects(Node selector, Node labels)
{
    EACH_MEMBER (key, value, node_member(selector, "matchLabels"))
        if (!kyverno_has_entry(labels, key, node_text(value)))
            return false;
    EACH_ITEM (requirement, node_member(selector, "matchExpressions"))
        if (!requirement_holds(node_text_at(requirement, "/operator"),
                               node_member(requirement, "values"),
                               node_member(labels, node_text_at(requirement, "/key"))))
            return false;
    return true;
}

bool kyverno_lists(Node wildcards, const char *text)
{
    EACH_ITEM (wildcard, wildcards)
        if (text_matches_wildcard(text, node_text(wildcard)))
            return true;
    return false;
}
