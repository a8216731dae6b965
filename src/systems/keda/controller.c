/* The autoscaler that KEDA makes of a ScaledObject, and the counts that it sets itself. */
#include "doc/edit.h"
#include "generated/catalogue/keda.h"
#include "systems/keda/scaled_object.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/scaling.h"
#include "systems/kubernetes/dependents.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/workload.h"

#define ANNOTATION(name) "/metadata/annotations/autoscaling.keda.sh~1" name

static const char operator_name[] = "keda-operator";

/* Anything that is not false pauses. */
static bool is_switched_on(Node annotation)
{
    return node_exists(annotation) &&
           !TEXT_IS_ONE_OF(node_text(annotation), "false", "False", "FALSE", "f", "F", "0");
}

static bool is_paused(Node scaled_object)
{
    return node_has(scaled_object, ANNOTATION("paused-replicas")) ||
           is_switched_on(node_get(scaled_object, ANNOTATION("paused")));
}

static Node resource_metric(Arena *arena, Node trigger)
{
    Node container = node_get(trigger, "/metadata/containerName"),
         type = node_member(trigger, "metricType");
    Node value = node_get(trigger, "/metadata/value");
    int64_t percent;
    bool is_share = node_is(type, "Utilization") && text_to_int(node_text(value), &percent);
    Node source = node_put(arena, NO_NODE, "name", node_member(trigger, "type"));
    source = node_put(arena, source, "container", container);
    source = node_set(arena, source, "/target/type", type);
    source = is_share ? node_set(arena, source, "/target/averageUtilization",
                                 node_from_int(arena, percent))
                      : node_set(arena, source, "/target/averageValue", value);
    Node metric = node_set_text(arena, NO_NODE, "/type",
                                node_exists(container) ? "ContainerResource" : "Resource");
    return node_put(arena, metric, node_exists(container) ? "containerResource" : "resource",
                    source);
}

/* Each scaler names its metric and reads its threshold in its own way. */
static Node external_metric(Arena *arena)
{
    Node unknown = node_flagged(arena, node_from_text(arena, "1"), VALUE_UNKNOWN);
    Node metric = node_set_text(arena, NO_NODE, "/type", "External");
    metric = node_set(arena, metric, "/external/metric/name", unknown);
    metric = node_set_text(arena, metric, "/external/target/type", "AverageValue");
    return node_set(arena, metric, "/external/target/averageValue", unknown);
}

static Node autoscaler_spec(Arena *arena, Node scaled_object)
{
    Node own = node_member(scaled_object, "spec");
    Node low = node_member(own, "minReplicaCount"), high = node_member(own, "maxReplicaCount");
    Builder metrics = builder_new(arena, NO_NODE), spec = builder_new(arena, own);
    EACH_ITEM (trigger, node_member(own, "triggers"))
        builder_add(&metrics, keda_is_resource_trigger(trigger) && node_has(trigger, "/metricType")
                                  ? resource_metric(arena, trigger)
                                  : external_metric(arena));
    builder_put(&spec, "scaleTargetRef", keda_target(arena, scaled_object));
    builder_put(&spec, "minReplicas",
                node_is_set(low) && !node_is(low, "0") ? low : node_from_int(arena, 1));
    builder_put(&spec, "maxReplicas",
                node_is_set(high) ? high : node_from_int(arena, KEDA_DEFAULT_MAXIMUM));
    builder_put(&spec, "metrics", builder_list(&metrics));
    builder_put(&spec, "behavior",
                node_get(own, "/advanced/horizontalPodAutoscalerConfig/behavior"));
    return builder_map(&spec);
}

/* `name` is NULL where it is to have none. */
static void keep_autoscaler(Cluster *cluster, const Object *scaled_object, const char *name)
{
    Arena *arena = cluster_arena(cluster);
    EACH (other, dependents_of(cluster, scaled_object, AUTOSCALER_KIND))
        if (!name || !text_equal(other->id.name, name))
            delete_object(cluster, other, operator_name, scaled_object);
    if (!name)
        return;
    Node autoscaler =
        dependent_new(arena, scaled_object, "autoscaling/v2", "HorizontalPodAutoscaler", name);
    Node spec = autoscaler_spec(arena, scaled_object->stored);
    const Object *held = cluster_find(cluster, AUTOSCALER_KIND, scaled_object->id.ns, name);
    static const char triggers[] = "/spec/triggers";
    if (held && node_equal(node_get(scaled_object->before, triggers),
                           node_get(scaled_object->stored, triggers)))
        spec = node_put(arena, spec, "metrics", node_get(held->stored, "/spec/metrics"));
    dependent_write_spec(cluster, scaled_object, operator_name,
                         node_put(arena, autoscaler, "spec", spec));
}

static Object *target_of(Cluster *cluster, const Object *scaled_object, Node state)
{
    Arena *arena = cluster_arena(cluster);
    Node target = keda_target(arena, state);
    return cluster_recall(cluster, owner_kind(arena, target), scaled_object->id.ns,
                          node_text_at(target, "/name"));
}

/* Load is unknown, so a workload that may idle keeps its count. */
static int64_t replicas_at_rest(Node scaled_object, int64_t replicas)
{
    int64_t paused_at;
    Node spec = node_member(scaled_object, "spec");
    if (text_to_int(node_text_at(scaled_object, ANNOTATION("paused-replicas")), &paused_at))
        return most(0, least(paused_at, ALL_PODS));
    if (is_switched_on(node_get(scaled_object, ANNOTATION("paused"))) ||
        (!replicas && node_has(spec, "/idleReplicaCount")))
        return replicas;
    return least(most(replicas, node_int(node_member(spec, "minReplicaCount"), 0)),
                 most(1, node_int(node_member(spec, "maxReplicaCount"), KEDA_DEFAULT_MAXIMUM)));
}

static void reconcile(Cluster *cluster, const Object *scaled_object, const Object *target)
{
    Node stored = scaled_object->stored;
    keep_autoscaler(cluster, scaled_object,
                    is_paused(stored) ? NULL
                                      : keda_autoscaler_name(cluster_arena(cluster), stored));
    Node replicas = target ? node_get(target->stored, "/spec/replicas") : NO_NODE;
    if (node_is_number(replicas) &&
        !(cluster == cluster_before(cluster) && node_exists(target->live)))
        scale_object(cluster, target, replicas_at_rest(stored, node_int(replicas, 0)),
                     operator_name, scaled_object);
}

static void settle(Cluster *before, const char *ns)
{
    EACH (scaled_object, cluster_list(before, SCALED_OBJECT, ns))
        if (!dependents_of(before, scaled_object, AUTOSCALER_KIND).count)
            reconcile(before, scaled_object,
                      target_of(before, scaled_object, scaled_object->stored));
}

static void review_removal(Cluster *cluster, const Object *scaled_object)
{
    const Object *target = target_of(cluster, scaled_object, scaled_object->before);
    Node spec = node_member(scaled_object->before, "spec");
    if (!target || !node_exists(target->stored) || *scales_from_zero(cluster, target))
        return;
    if (node_is_true(node_get(spec, "/advanced/restoreToOriginalReplicaCount"))) {
        Node original = node_get(scaled_object->live, "/status/originalReplicaCount");
        Node written = node_exists(target->old_manifest) ? target->old_manifest : target->before;
        scale_object(cluster, target, node_int(original, workload_replicas(written)), operator_name,
                     scaled_object);
        return;
    }
    bool may_idle =
        !node_int(node_member(spec, "minReplicaCount"), 0) || node_has(spec, "/idleReplicaCount");
    bool is_reset = target->change && node_has(target->manifest, "/spec/replicas");
    bool is_zero = node_is(node_get(target->stored, "/spec/replicas"), "0");
    if (scaled_object->change && !is_reset && (is_zero || (may_idle && !node_exists(target->live))))
        cluster_report(cluster, scaled_object, RULE_KEDA_LEFT_AT_ZERO,
                       node_get(object_place(scaled_object), "/spec/scaleTargetRef/name"),
                       "leaves %s %s at 0 replicas%s, and nothing scales it up again",
                       target->id.kind, target->id.name,
                       is_zero ? "" : " if that is idle just then");
}

static bool is_edited(const Object *object)
{
    return object && (!node_equal(object->before, object->stored) ||
                      (object->change && object->change->verdict != VERDICT_DENIED));
}

static void review(Cluster *cluster, const Object *scaled_object)
{
    Node reference = keda_target(cluster_arena(cluster), scaled_object->stored);
    const Object *target = target_of(cluster, scaled_object, scaled_object->stored);
    if (target)
        *scales_from_zero(cluster, target) = true;
    if (!is_edited(scaled_object) && (!is_edited(target) || is_paused(scaled_object->stored)))
        return;
    Presence presence = cluster_presence(cluster, owner_kind(cluster_arena(cluster), reference),
                                         scaled_object->id.ns, node_text_at(reference, "/name"));
    if (presence != MISSING)
        reconcile(cluster, scaled_object, target);
}

static bool any_object(Cluster *cluster, const Object *object)
{
    (void)cluster;
    return *object->id.ns != '\0';
}

/* Its own writes wake it again, so each state of a ScaledObject is looked at once. */
static void operate(Cluster *cluster, Objects woken)
{
    EACH (ns, namespaces_of(cluster, woken, any_object))
        EACH (scaled_object, cluster_list(cluster, SCALED_OBJECT, ns)) {
            Node *seen = object_state(cluster, scaled_object, &keda_controller, sizeof(Node));
            if (seen->value != scaled_object->stored.value)
                review(cluster, scaled_object);
            *seen = scaled_object->stored;
        }
    EACH (object, woken)
        if (text_equal(object->id.group_kind, SCALED_OBJECT) && is_removed(object))
            review_removal(cluster, object);
}

const Controller keda_controller = {
    .name = operator_name, .step = STEP_OPERATE, .reconcile_all = operate, .settle = settle};
