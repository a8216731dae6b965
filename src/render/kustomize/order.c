#include "render/kustomize/order.h"

#include "generated/facts/kustomize.h"

typedef struct {
    Node object;
    int rank;
    Gvk gvk;
    const char *kind_key, *name_key;
} Placing;

static int rank_of(Node order, const char *kind)
{
    Node first = node_member(order, "orderFirst");
    EACH_ITEM (late, node_member(order, "orderLast"))
        if (node_is(late, kind))
            return 1 + (int)late_at.index;
    EACH_ITEM (early, first)
        if (node_is(early, kind))
            return (int)early_at.index - (int)node_count(first);
    return 0;
}

/* What is not given sorts last. */
static const char *or_last(const char *text)
{
    return *text ? text : "~";
}

int order_compare_kinds(Gvk a, Gvk b)
{
    if (gvk_equal(a, b))
        return 0;
    Node order = node_member(facts_kustomize(), "order");
    int difference = rank_of(order, a.kind) - rank_of(order, b.kind);
    if (!difference)
        difference = strcmp(or_last(a.group), or_last(b.group));
    if (!difference)
        difference = strcmp(or_last(a.version), or_last(b.version));
    return difference ? difference : strcmp(or_last(a.kind), or_last(b.kind));
}

static int compare_placings(const void *a, const void *b)
{
    const Placing *first = a, *second = b;
    if (first->rank != second->rank)
        return first->rank - second->rank;
    int by_kind = strcmp(first->kind_key, second->kind_key);
    bool core_namespace_first = text_equal(first->gvk.kind, "Namespace") &&
                                text_equal(second->gvk.kind, "Namespace") &&
                                (!*first->gvk.group || !*second->gvk.group);
    if (by_kind)
        return core_namespace_first ? -by_kind : by_kind;
    return strcmp(first->name_key, second->name_key);
}

/* `kinds` maps the name of a kind to what was worked out for the last one so named. */
static Placing placing_of(Arena *arena, Map *kinds, const Resource *resource, Node order)
{
    Gvk gvk = resource->id.gvk;
    Placing *like = map_ensure(arena, kinds, gvk.kind, sizeof(Placing));
    if (!like->kind_key || !gvk_equal(like->gvk, gvk)) {
        const char *group_version =
            text_concat(arena, or_last(gvk.group), "_", or_last(gvk.version));
        *like = (Placing){.rank = rank_of(order, gvk.kind),
                          .gvk = gvk,
                          .kind_key = text_concat(arena, group_version, "_", gvk.kind)};
    }
    const char *ns = node_text_at(resource->object, "/metadata/namespace");
    return (Placing){resource->object, like->rank, gvk, like->kind_key,
                     text_concat(arena, or_last(ns), "|", resource->id.name)};
}

Nodes order_objects(Build *build, const Resources *resources, Node options)
{
    Node name = node_member(options, "order"), order = node_member(options, "legacySortOptions");
    bool as_listed = node_is(name, "fifo");
    if (node_is_set(options) && !as_listed && !node_is(name, "legacy"))
        build_fail(build, RULE_KUSTOMIZE_INVALID, name, "the order must be fifo or legacy");
    if (as_listed && node_is_set(order))
        build_fail(build, RULE_KUSTOMIZE_INVALID, order, "legacySortOptions needs `order: legacy`");
    if (!node_is_set(order))
        order = node_member(facts_kustomize(), "order");

    VECTOR(Placing) placings = {0};
    Map kinds = {0};
    RESERVE(build->arena, &placings, resources->all.count);
    EACH_RESOURCE (resource, resources)
        PUSH(build->arena, &placings, placing_of(build->arena, &kinds, resource, order));
    if (!as_listed)
        SORT(build->arena, placings, compare_placings);
    Nodes objects = {0};
    EACH (placing, placings)
        PUSH(build->arena, &objects, placing.object);
    return objects;
}
