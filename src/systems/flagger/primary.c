/* The primary: the copy of the target that serves. */
#include "doc/edit.h"
#include "systems/flagger/canary.h"
#include "systems/kubernetes/dependents.h"
#include "systems/kubernetes/workloads/workload.h"

#define PROMOTION_ID "/metadata/annotations/flagger-id"

static bool is_selector_label(const char *key)
{
    return TEXT_IS_ONE_OF(key, "app", "name", "app.kubernetes.io/name");
}

/* In each labelSelector below `value`, the target's name becomes the primary's. `key` is the label
 * that `value` is about, if any. */
static Node aimed_at_primary(const Canary *canary, Node value, const char *key, bool in_selector)
{
    if (node_is_scalar(value))
        return in_selector && is_selector_label(key) && node_is(value, canary->target->id.name)
                   ? canary_primary_name(canary, value)
                   : value;
    Editor children = editor_new(canary->arena, value);
    EACH_ITEM (item, value)
        editor_set(&children, item_at.index, aimed_at_primary(canary, item, key, in_selector));
    EACH_MEMBER (name, member, value)
        editor_set(&children, member_at.index,
                   aimed_at_primary(canary, member,
                                    text_equal(name, "values") ? node_text_at(value, "/key") : name,
                                    in_selector || text_equal(name, "labelSelector")));
    return editor_finish(&children);
}

static Node primary_template(const Canary *canary)
{
    static const char *const spreading[] = {"/topologySpreadConstraints",
                                            "/affinity/podAntiAffinity"};
    Arena *arena = canary->arena;
    Node template = node_get(canary->target->stored, "/spec/template");
    Node own = node_member(template, "metadata");
    Node spec = canary_with_copies(canary, node_member(template, "spec"));
    for (size_t i = 0; i < COUNT_OF(spreading); i++)
        if (node_has(spec, spreading[i]))
            spec = node_set(arena, spec, spreading[i],
                            aimed_at_primary(canary, node_get(spec, spreading[i]), "", false));
    Builder metadata = builder_new(arena, own);
    builder_put(&metadata, "labels",
                node_put(arena, canary_copied_metadata(arena, node_member(own, "labels")),
                         canary->label, canary_primary_name(canary, canary->value)));
    builder_put(&metadata, "annotations",
                canary_copied_metadata(arena, node_member(own, "annotations")));
    return node_put(arena, node_put(arena, template, "metadata", builder_map(&metadata)), "spec",
                    spec);
}

bool canary_is_promoted(const Canary *canary)
{
    const Object *primary = canary_primary(canary);
    Node held = primary ? node_get(primary->stored, "/spec/template") : NO_NODE;
    Node wanted = node_set(canary->arena, primary_template(canary), PROMOTION_ID,
                           node_get(held, PROMOTION_ID));
    return templates_equal(held, wanted) && canary_copies_are_current(canary);
}

/* A random value, which restarts the primary's pods at each promotion. */
static Node promotion_id(const Canary *canary)
{
    bool is_old = canary->cluster == cluster_before(canary->cluster);
    return node_flagged(canary->arena, node_from_text(canary->arena, is_old ? "earlier" : "random"),
                        VALUE_UNKNOWN);
}

static Node new_primary(const Canary *canary, Node labels)
{
    Arena *arena = canary->arena;
    Node name = canary_primary_name(canary, node_get(canary->spec, "/targetRef/name"));
    Node primary = dependent_new(arena, canary->object, "apps/v1", "Deployment", node_text(name));
    primary = node_set(
        arena, primary, "/metadata/annotations",
        canary_copied_metadata(arena, node_get(canary->target->stored, "/metadata/annotations")));
    return node_set(arena, primary, "/spec/selector/matchLabels", labels);
}

Object *canary_write_primary(const Canary *canary, int64_t replicas)
{
    Arena *arena = canary->arena;
    if (!canary_copy_configs(canary))
        return NULL;
    const Object *held = canary_primary(canary);
    Node labels =
        node_put(arena, NO_NODE, canary->label, canary_primary_name(canary, canary->value));
    Node primary = held && node_exists(held->stored)
                       ? node_remove(arena, held->stored, "/metadata/annotations")
                       : new_primary(canary, labels);
    Node spec = node_member(primary, "spec");
    static const char *const copied[] = {"strategy", "minReadySeconds", "progressDeadlineSeconds",
                                         "revisionHistoryLimit"};
    for (size_t i = 0; i < COUNT_OF(copied); i++)
        spec = node_put(arena, spec, copied[i],
                        node_member(node_member(canary->target->stored, "spec"), copied[i]));
    spec = node_put(arena, spec, "replicas", node_from_int(arena, replicas));
    spec = node_put(arena, spec, "template",
                    node_set(arena, primary_template(canary), PROMOTION_ID, promotion_id(canary)));
    primary = node_put(arena, node_set(arena, primary, "/metadata/labels", labels), "spec", spec);
    return dependent_write(canary->cluster, canary->object, FLAGGER, primary);
}
