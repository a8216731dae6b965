/* Why Kyverno refuses the `match` and `exclude` of a rule. */
#include "kube/kind.h"
#include "systems/kyverno/classic/errors.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

static void check_constant(KyvernoPolicy *policy, Node node)
{
    if (variable_find(node_text(node)).data)
        kyverno_add_error(policy, node, "match and exclude cannot hold variables");
    for (size_t i = 0; i < node_count(node); i++)
        check_constant(policy, node_at(node, i));
}

static void check_requesters(KyvernoPolicy *policy, Node filter)
{
    EACH_ITEM (subject, node_member(filter, "subjects")) {
        Node kind = node_member(subject, "kind");
        if (!TEXT_IS_ONE_OF(node_text(kind), "User", "Group", "ServiceAccount"))
            kyverno_add_error(policy, kind,
                              "the kind of a subject must be User, Group or ServiceAccount");
        else if (node_is(kind, "ServiceAccount") && !*node_text_at(subject, "/namespace"))
            kyverno_add_error(policy, subject, "a ServiceAccount as a subject needs a namespace");
    }
    EACH_ITEM (role, node_member(filter, "roles"))
        if (!strchr(node_text(role), ':') ||
            strchr(node_text(role), ':') != strrchr(node_text(role), ':'))
            kyverno_add_error(policy, role, "a role is written as NAMESPACE:NAME");
}

/* A background scan can only list whole objects. */
static void check_scanned_kinds(KyvernoPolicy *policy, const ResourceMatch *match)
{
    EACH_REF (filter, match->filters)
        EACH (selector, filter->kinds)
            if (*selector.subresource && !strpbrk(selector.subresource, "*?") &&
                kind_scope(kind_selector_group_kind(policy->arena, selector)) != SCOPE_UNKNOWN)
                kyverno_add_error(policy, node_member(filter->resources, "kinds"),
                                  "%s/%s is a subresource, so spec.background must be false",
                                  selector.kind, selector.subresource);
}

static void check_match(KyvernoPolicy *policy, Node written, const ResourceMatch *match,
                        bool needs_kinds)
{
    if (!!node_count(node_member(written, "any")) + !!node_count(node_member(written, "all")) +
            !!node_count(node_member(written, "resources")) >
        1)
        kyverno_add_error(policy, written, "only one of any, all, resources may be set here");
    if (needs_kinds && !match->filters.count)
        kyverno_add_error(policy, written, "a rule needs a match that names kinds");
    check_constant(policy, written);
    EACH_REF (filter, match->filters) {
        if (needs_kinds && !filter->kinds.count)
            kyverno_add_error(policy, filter->written, "each part of a match must name kinds");
        if (classic_scans_in_background(policy) && filter->names_users)
            kyverno_add_error(
                policy, filter->written,
                "subjects and roles need the requester, so spec.background must be false");
        check_requesters(policy, filter->written);
        if (*policy->id.ns && node_count(node_member(filter->resources, "namespaces")))
            kyverno_add_error(policy, node_member(filter->resources, "namespaces"),
                              "a Policy sees only its own namespace, and cannot name any");
    }
}

static bool has_item(Node list, Node wanted)
{
    EACH_ITEM (item, list)
        if (node_equal(item, wanted))
            return true;
    return false;
}

static bool leaves_some(Node match, Node exclude, const char *path)
{
    Node matched = node_get(match, path), excluded = node_get(exclude, path);
    bool some = !node_count(matched);
    EACH_ITEM (item, matched)
        some |= !has_item(excluded, item);
    return node_count(excluded) && some;
}

/* Only what stands outside `any` counts here, and a name that both have is enough. */
static bool excludes_all_plainly(Node match, Node exclude)
{
    if (leaves_some(match, exclude, "/roles") || leaves_some(match, exclude, "/clusterRoles") ||
        leaves_some(match, exclude, "/subjects") || node_has(exclude, "/resources/name"))
        return false;
    Node names = node_get(exclude, "/resources/names");
    EACH_ITEM (name, node_get(match, "/resources/names"))
        if (kyverno_lists(names, node_text(name)))
            return true;
    static const char *const selectors[] = {"/resources/selector", "/resources/namespaceSelector",
                                            "/resources/annotations"};
    for (size_t i = 0; i < COUNT_OF(selectors); i++)
        if (!node_equal(node_get(match, selectors[i]), node_get(exclude, selectors[i])))
            return false;
    return !node_count(names) && !leaves_some(match, exclude, "/resources/namespaces") &&
           !leaves_some(match, exclude, "/resources/kinds");
}

static void check_empty_set(KyvernoPolicy *policy, const ClassicRule *rule)
{
    Node match = node_member(rule->rule, "match"), exclude = node_member(rule->rule, "exclude");
    Node matched = node_member(match, "any"), excluded = node_member(exclude, "any");
    if (!rule->exclude.filters.count || node_count(node_member(match, "all")) ||
        node_count(node_member(exclude, "all")))
        return;
    if (node_count(matched) && node_count(excluded)) {
        EACH_ITEM (filter, excluded)
            if (has_item(matched, filter))
                kyverno_add_error(policy, filter, "the rule excludes just what it matches");
    } else if (excludes_all_plainly(match, exclude)) {
        kyverno_add_error(policy, exclude, "Kyverno finds that the rule matches an empty set%s",
                          node_count(excluded)
                              ? ", since it reads exclude.any only beside match.any; put the match "
                                "under any too"
                              : "");
    }
}

void classic_find_match_errors(KyvernoPolicy *policy, const ClassicRule *rule)
{
    check_match(policy, node_member(rule->rule, "match"), &rule->match, true);
    check_match(policy, node_member(rule->rule, "exclude"), &rule->exclude, false);
    check_empty_set(policy, rule);
    if (node_has(rule->rule, "/validate") && classic_scans_in_background(policy)) {
        check_scanned_kinds(policy, &rule->match);
        check_scanned_kinds(policy, &rule->exclude);
    }
}
