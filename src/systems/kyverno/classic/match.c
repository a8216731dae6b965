#include "systems/kyverno/classic/match.h"

#include "kube/kind.h"
#include "systems/kubernetes/admission/match.h"
#include "systems/kyverno/classic/requester.h"

#include <ctype.h>

static bool is_version(const char *text)
{
    return text_equal(text, "*") || (*text == 'v' && isdigit((unsigned char)text[1]));
}

KindSelector kind_selector_parse(Arena *arena, const char *text)
{
    Strings parts = text_split(arena, text, '/');
    const char *last = parts.items[--parts.count];
    EACH (part, text_split(arena, last, '.'))
        PUSH(arena, &parts, part);
    const char **part = parts.items;
    switch (parts.count) {
    case 1:
        return (KindSelector){"*", "*", part[0], ""};
    case 2:
        if (is_version(part[0]) && (*part[0] != '*' || isupper((unsigned char)*part[1])))
            return (KindSelector){"*", part[0], part[1], ""};
        return (KindSelector){"*", "*", part[0], part[1]};
    case 3:
        if (is_version(part[0]))
            return (KindSelector){"*", part[0], part[1], part[2]};
        return (KindSelector){part[0], part[1], part[2], ""};
    case 4:
        return (KindSelector){part[0], part[1], part[2], part[3]};
    default:
        return (KindSelector){"", "", "", ""};
    }
}

const char *kind_selector_group_kind(Arena *arena, KindSelector selector)
{
    if (*selector.group != '*')
        return text_concat(arena, selector.kind, ".", selector.group);
    Kinds known = kind_all();
    if (!kind_versions(selector.kind).count)
        for (size_t i = 0; i < known.count; i++)
            if (text_equal(known.items[i].name, selector.kind))
                return known.items[i].group_kind;
    return selector.kind;
}

static void add_filter(Arena *arena, ResourceMatch *match, Node written)
{
    ResourceFilter filter = {.written = written, .resources = node_member(written, "resources")};
    EACH_ITEM (kind, node_member(filter.resources, "kinds"))
        PUSH(arena, &filter.kinds, kind_selector_parse(arena, node_text(kind)));
    EACH_MEMBER (key, value, filter.resources)
        filter.narrows |= !text_equal(key, "kinds") && (node_count(value) || *node_text(value));
    EACH_MEMBER (key, value, written)
        filter.names_users |=
            node_count(value) && TEXT_IS_ONE_OF(key, "subjects", "roles", "clusterRoles");
    if (filter.kinds.count || filter.narrows || filter.names_users)
        PUSH(arena, &match->filters, filter);
}

ResourceMatch resource_match_compile(Arena *arena, Node written)
{
    Node any = node_member(written, "any"), all = node_member(written, "all");
    ResourceMatch match = {.needs_all = !node_count(any)};
    EACH_ITEM (filter, match.needs_all ? all : any)
        add_filter(arena, &match, filter);
    if (!node_count(any) && !node_count(all))
        add_filter(arena, &match, written);
    return match;
}

static bool fits(const char *text, const char *wildcard)
{
    return text_equal(wildcard, "*") || text_matches_wildcard(text, wildcard);
}

/* A NULL `version` stands for any. */
static bool selects_kind(const ResourceFilter *filter, const char *kind, const char *group_kind,
                         const char *version)
{
    const char *dot = strchr(group_kind, '.');
    EACH_REF (selector, filter->kinds)
        if (fits(kind, selector->kind) && fits(dot ? dot + 1 : "", selector->group) &&
            fits("", selector->subresource) && (!version || fits(version, selector->version)))
            return true;
    return !filter->kinds.count;
}

bool resource_match_concerns(const ResourceMatch *match, Arena *arena, const char *kind)
{
    const char *name = kind_without_group(arena, kind);
    EACH_REF (filter, match->filters)
        if (selects_kind(filter, name, kind, NULL) != match->needs_all)
            return !match->needs_all;
    return match->needs_all && match->filters.count;
}

static bool has_annotations(Node annotations, Node wanted)
{
    EACH_MEMBER (key, value, wanted)
        if (!kyverno_has_entry(annotations, key, node_text(value)))
            return false;
    return true;
}

static bool meets(const Review *review, const char *criterion, Node wanted)
{
    Request *req = review->req;
    bool is_namespace = text_equal(req->id.group_kind, "Namespace");
    if (text_equal(criterion, "operations"))
        return !review->unprompted && node_contains(wanted, request_operation_name(req));
    if (text_equal(criterion, "namespaces"))
        return kyverno_lists(wanted, is_namespace ? req->id.name : req->id.ns);
    if (text_equal(criterion, "names"))
        return kyverno_lists(wanted, req->id.name);
    if (text_equal(criterion, "name"))
        return fits(req->id.name, node_text(wanted));
    if (text_equal(criterion, "selector"))
        return kyverno_selects(wanted, node_get(review->object, "/metadata/labels"));
    if (text_equal(criterion, "annotations"))
        return has_annotations(node_get(review->object, "/metadata/annotations"), wanted);
    if (text_equal(criterion, "namespaceSelector"))
        return !is_namespace &&
               kyverno_selects(wanted, request_namespace_labels(req, review->object, wanted));
    return true;
}

static Truth test_filter(const ResourceFilter *filter, const Review *review)
{
    Identity id = review->req->id;
    if (!selects_kind(filter, id.kind, id.group_kind, api_version_only(id.api_version)))
        return TRUTH_NO;
    if (filter->narrows)
        EACH_MEMBER (criterion, wanted, filter->resources)
            if ((node_count(wanted) || *node_text(wanted)) && !meets(review, criterion, wanted))
                return TRUTH_NO;
    return filter->names_users ? requester_matches(review->req, filter->written) : TRUTH_YES;
}

Truth resource_match_test(const ResourceMatch *match, const Review *review)
{
    Truth decisive = match->needs_all ? TRUTH_NO : TRUTH_YES;
    Truth answer = match->needs_all && match->filters.count ? TRUTH_YES : TRUTH_NO;
    EACH_REF (filter, match->filters) {
        Truth truth = test_filter(filter, review);
        if (truth == decisive)
            return truth;
        if (truth == TRUTH_MAYBE)
            answer = truth;
    }
    return answer;
}

bool resource_match_lists_operation(const ResourceMatch *match, const char *operation)
{
    EACH_REF (filter, match->filters) {
        Node listed = node_member(filter->resources, "operations");
        if (operation ? node_contains(listed, operation) : node_count(listed) > 0)
            return true;
    }
    return false;
}
