#include "systems/flagger/canary.h"

#include "doc/edit.h"

/* Flagger goes by the kind alone, but for a Knative Service. */
static const char *target_kind_of(Node reference)
{
    Node kind = node_member(reference, "kind");
    if (node_is(kind, "Service"))
        return text_starts_with(node_text_at(reference, "/apiVersion"), "serving.knative.dev/")
                   ? "Service.serving.knative.dev"
                   : "Service";
    return node_is(kind, "DaemonSet") ? "DaemonSet.apps" : "Deployment.apps";
}

Canary canary_read(Cluster *cluster, const Object *object, Node state)
{
    static const char *const labels[] = {"app", "name", "app.kubernetes.io/name"};
    Node spec = node_member(state, "spec");
    const char *name = node_text_at(spec, "/targetRef/name");
    Canary canary = {.cluster = cluster,
                     .arena = cluster_arena(cluster),
                     .object = object,
                     .spec = spec,
                     .target_kind = target_kind_of(node_member(spec, "targetRef")),
                     .service = *node_text_at(spec, "/service/name")
                                    ? node_text_at(spec, "/service/name")
                                    : name};
    canary.target = cluster_find(cluster, canary.target_kind, object->id.ns, name);
    Node selector =
        canary.target ? node_get(canary.target->stored, "/spec/selector/matchLabels") : NO_NODE;
    for (size_t i = 0; i < COUNT_OF(labels) && !canary.label; i++) {
        canary.value = node_member(selector, labels[i]);
        canary.label = node_exists(canary.value) ? labels[i] : NULL;
    }
    return canary;
}

bool canary_has_deployment(const Canary *canary)
{
    return canary->target && text_equal(canary->target_kind, "Deployment.apps");
}

bool canary_skips_analysis(const Canary *canary)
{
    return node_is_true(node_member(canary->spec, "skipAnalysis"));
}

Node canary_primary_name(const Canary *canary, Node name)
{
    Arena *arena = canary->arena;
    Node primary = node_from_text(arena, text_concat(arena, node_text(name), "-primary", ""));
    if (node_has_flag(name, VALUE_UNKNOWN))
        primary = node_flagged(arena, primary, VALUE_UNKNOWN);
    return node_placed(arena, primary, name);
}

Object *canary_primary(const Canary *canary)
{
    Node name = canary_primary_name(canary, node_get(canary->spec, "/targetRef/name"));
    return cluster_recall(canary->cluster, "Deployment.apps", canary->object->id.ns,
                          node_text(name));
}

Node canary_copied_metadata(Arena *arena, Node pairs)
{
    EACH_MEMBER (key, value, pairs)
        if (strstr(key, "toolkit.fluxcd.io"))
            pairs = node_put(arena, pairs, key, NO_NODE);
    return node_count(pairs) ? pairs : NO_NODE;
}
