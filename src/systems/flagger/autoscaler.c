/* The primary gets a copy of the target's autoscaler, or of its ScaledObject. */
#include "doc/edit.h"
#include "systems/flagger/canary.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/scaling.h"
#include "systems/kubernetes/dependents.h"

#define PAUSED_REPLICAS "/metadata/annotations/autoscaling.keda.sh~1paused-replicas"

static bool uses_keda(const Canary *canary)
{
    return node_is(node_get(canary->spec, "/autoscalerRef/kind"), "ScaledObject");
}

const char *canary_autoscaler_kind(const Canary *canary)
{
    return uses_keda(canary) ? "ScaledObject.keda.sh" : AUTOSCALER_KIND;
}

static Object *autoscaler_named(const Canary *canary, Node name)
{
    return cluster_find(canary->cluster, canary_autoscaler_kind(canary), canary->object->id.ns,
                        node_text(name));
}

Object *canary_autoscaler(const Canary *canary)
{
    Node name = node_get(canary->spec, "/autoscalerRef/name");
    return node_is_set(name) ? autoscaler_named(canary, name) : NULL;
}

static Node copy_name(const Canary *canary)
{
    return canary_primary_name(canary, node_get(canary->spec, "/autoscalerRef/name"));
}

/* The Canary gives the primary's queries, or else the target's name in them becomes the
 * primary's. */
static Node primary_triggers(const Canary *canary, Node triggers)
{
    Arena *arena = canary->arena;
    Node given = node_get(canary->spec, "/autoscalerRef/primaryScalerQueries");
    const char *target = node_text_at(canary->spec, "/targetRef/name");
    EACH_ITEM (trigger, triggers) {
        Node query = node_get(trigger, "/metadata/query");
        if (node_is_set(given)) {
            query = node_member(given, node_text_at(trigger, "/name"));
        } else if (node_is_set(query) && !node_has_flag(query, VALUE_UNKNOWN)) {
            const char *plain = text_replace(arena, node_text(query),
                                             text_concat(arena, target, "-canary", ""), target);
            query = node_from_text(arena, text_replace(arena, plain, target,
                                                       text_concat(arena, target, "-primary", "")));
        }
        if (node_is_set(query))
            triggers = node_put_at(arena, triggers, trigger_at.index,
                                   node_set(arena, trigger, "/metadata/query", query));
    }
    return triggers;
}

static Node copied_spec(const Canary *canary, const Object *original)
{
    static const char own_name[] = "/advanced/horizontalPodAutoscalerConfig/name";
    Arena *arena = canary->arena;
    Node spec = node_set(arena, node_member(original->stored, "spec"), "/scaleTargetRef/name",
                         canary_primary_name(canary, node_get(canary->spec, "/targetRef/name")));
    Node bounds = node_get(canary->spec, "/autoscalerRef/primaryScalerReplicas");
    if (node_has(bounds, "/minReplicas"))
        spec = node_put(arena, spec, uses_keda(canary) ? "minReplicaCount" : "minReplicas",
                        node_member(bounds, "minReplicas"));
    if (node_has(bounds, "/maxReplicas"))
        spec = node_put(arena, spec, uses_keda(canary) ? "maxReplicaCount" : "maxReplicas",
                        node_member(bounds, "maxReplicas"));
    if (!uses_keda(canary))
        return spec;
    if (*node_text_at(spec, own_name))
        spec =
            node_set(arena, spec, own_name, canary_primary_name(canary, node_get(spec, own_name)));
    return node_put(arena, spec, "triggers",
                    primary_triggers(canary, node_member(spec, "triggers")));
}

void canary_copy_autoscaler(const Canary *canary, bool promotes)
{
    Arena *arena = canary->arena;
    const Object *original = canary_autoscaler(canary);
    if (!original || (!promotes && autoscaler_named(canary, copy_name(canary))))
        return;
    Node copy = dependent_new(arena, canary->object, node_text_at(original->stored, "/apiVersion"),
                              original->id.kind, node_text(copy_name(canary)));
    copy = node_set(arena, copy, "/metadata/labels",
                    canary_copied_metadata(arena, node_get(original->stored, "/metadata/labels")));
    if (uses_keda(canary))
        copy = node_set(
            arena, copy, "/metadata/annotations",
            canary_copied_metadata(arena, node_get(original->stored, "/metadata/annotations")));
    dependent_write_spec(canary->cluster, canary->object, FLAGGER,
                         node_put(arena, copy, "spec", copied_spec(canary, original)));
}

bool canary_autoscaler_copy_is_current(const Canary *canary)
{
    const Object *original = canary_autoscaler(canary);
    const Object *copy = autoscaler_named(canary, copy_name(canary));
    return !original || !copy ||
           node_equal(node_member(copy->stored, "spec"), copied_spec(canary, original));
}

/* An autoscaler leaves 0 replicas alone by itself; KEDA must be told. */
void canary_pause_autoscaler(const Canary *canary, bool paused)
{
    const Object *original = uses_keda(canary) ? canary_autoscaler(canary) : NULL;
    if (original)
        rewrite_object(canary->cluster,
                       node_set(canary->arena, original->stored, PAUSED_REPLICAS,
                                paused ? node_from_text(canary->arena, "0") : NO_NODE),
                       FLAGGER, canary->object, true);
}
