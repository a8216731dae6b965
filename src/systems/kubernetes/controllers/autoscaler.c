/* Horizontal autoscalers. Load is unknown, so only their bounds are predicted. */
#include "doc/edit.h"
#include "generated/catalogue/apply.h"
#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/scaling.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/workload.h"

static Node target_reference(const Object *autoscaler)
{
    return node_get(autoscaler->stored, "/spec/scaleTargetRef");
}

static Object *target_of(Cluster *cluster, const Object *autoscaler)
{
    Node reference = target_reference(autoscaler);
    return cluster_recall(cluster, owner_kind(cluster_arena(cluster), reference), autoscaler->id.ns,
                          node_text_at(reference, "/name"));
}

/* An autoscaler leaves 0 alone. */
static void enforce_bounds(Cluster *cluster, const Object *autoscaler, const Object *target)
{
    Arena *arena = cluster_arena(cluster);
    int64_t replicas = node_int(node_get(target->stored, "/spec/replicas"), 0);
    int64_t bounded =
        least(most(replicas, node_int(node_get(autoscaler->stored, "/spec/minReplicas"), 1)),
              node_int(node_get(autoscaler->stored, "/spec/maxReplicas"), ALL_PODS));
    if (replicas && bounded != replicas)
        rewrite_object(
            cluster,
            node_set(arena, target->stored, "/spec/replicas", node_from_int(arena, bounded)),
            "horizontal-pod-autoscaler", autoscaler, !target->change);
}

static void settle(Cluster *before, const char *ns)
{
    EACH (autoscaler, cluster_list(before, AUTOSCALER_KIND, ns)) {
        const Object *target = target_of(before, autoscaler);
        if (target && !node_exists(target->live))
            enforce_bounds(before, autoscaler, target);
    }
}

static bool was_applied(const Object *object)
{
    return object->change && object->change->verdict != VERDICT_DENIED &&
           node_exists(object->manifest);
}

static void report_idleness(Cluster *cluster, const Object *autoscaler, const Object *target,
                            const Object *rival)
{
    const char *name = identity_text(cluster_arena(cluster), target->id);
    Node at = node_get(target_reference(autoscaler), "/name"),
         replicas = node_get(target->stored, "/spec/replicas");
    bool zeroed = !node_equal(replicas, node_get(target->before, "/spec/replicas")) ||
                  was_applied(autoscaler);
    if (is_removed(target))
        cluster_report(cluster, autoscaler, RULE_LIFECYCLE_AUTOSCALER_IDLE, at,
                       "has nothing to scale: this change removes %s", name);
    else if (node_is(replicas, "0") && zeroed && !*scales_from_zero(cluster, target))
        finding_add_cause(cluster_report(cluster, autoscaler, RULE_LIFECYCLE_AUTOSCALER_IDLE, at,
                                         "stops scaling: it leaves %s alone at 0 replicas", name),
                          replicas, "no replicas");
    else if (rival && (was_applied(autoscaler) || was_applied(rival)))
        finding_add_cause(
            cluster_report(cluster, autoscaler, RULE_LIFECYCLE_AUTOSCALER_IDLE, at,
                           "stops following load: %s scales %s too", rival->id.name, name),
            node_get(target_reference(rival), "/name"), "the other autoscaler's target");
}

static void report_override(Cluster *cluster, const Object *autoscaler, const Object *target)
{
    Node replicas = node_get(target->manifest, "/spec/replicas");
    if (!was_applied(target) || !node_int(replicas, 0) || target->apply & APPLY_KEEPS_REPLICAS)
        return;
    Finding *finding = cluster_report(
        cluster, target, RULE_LIFECYCLE_REPLICAS_OVERRIDE_AUTOSCALER, replicas,
        "is reset to %s by every apply, whatever autoscaler %s chose",
        text_count(cluster_arena(cluster), node_int(replicas, 0), "replica"), autoscaler->id.name);
    finding_relate(finding, node_get(target_reference(autoscaler), "/name"),
                   "the autoscaler's target");
}

static void report_drop(Cluster *cluster, const Object *object)
{
    int64_t before = workload_replicas(object->before), now = workload_replicas(object->stored);
    Node replicas = node_get(object->manifest, "/spec/replicas");
    if (!was_applied(object) || now >= before || node_is_set(replicas) ||
        !workload_kind(cluster, object->id.group_kind) ||
        (!now && *scales_from_zero(cluster, object)))
        return;
    /* Without an old manifest, the fall to the default shows that the last apply had the field. */
    bool is_dry_run = !node_exists(object->old_manifest);
    if (is_dry_run ? now > 1 : !node_has(object->old_manifest, "/spec/replicas"))
        return;
    /* Scripts know a dry run's finding by the alias, the only id that it has ever had. */
    Finding *finding = cluster_report(
        cluster, object, is_dry_run ? RULE_APPLY_REPLICAS_RESET : RULE_LIFECYCLE_REPLICAS_DROPPED,
        node_get(object->manifest, "/spec"),
        "falls from %lld to %s: dropping replicas from the manifest resets the count",
        (long long)before, text_count(cluster_arena(cluster), now, "replica"));
    if (is_dry_run)
        finding->field = node_exists(replicas) ? "spec.replicas" : "spec";
}

static void scale_namespace(Cluster *cluster, const char *ns)
{
    Arena *arena = cluster_arena(cluster);
    Map first_by_target = {0};
    EACH (autoscaler, cluster_list(cluster, AUTOSCALER_KIND, ns)) {
        const Object *target = target_of(cluster, autoscaler);
        if (!target)
            continue;
        void **first = map_slot(arena, &first_by_target, identity_key(arena, target->id));
        report_idleness(cluster, autoscaler, target, *first);
        if (!*first) {
            *first = autoscaler;
            report_override(cluster, autoscaler, target);
        }
        if (was_applied(autoscaler) || was_applied(target) ||
            !node_equal(autoscaler->before, autoscaler->stored))
            enforce_bounds(cluster, autoscaler, target);
    }
}

static bool may_scale(Cluster *cluster, const Object *object)
{
    (void)cluster;
    return text_equal(object->id.group_kind, AUTOSCALER_KIND) ||
           node_has(node_exists(object->stored) ? object->stored : object->before,
                    "/spec/replicas");
}

/* Its own writes wake it again, and each namespace is to be judged once. */
static void scale(Cluster *cluster, Objects woken)
{
    Map *judged = cluster_state(cluster, &autoscaler_controller, sizeof(Map));
    EACH (object, woken)
        if (node_exists(object->before) && !map_get(judged, object->id.ns))
            report_drop(cluster, object);
    EACH (ns, namespaces_of(cluster, woken, may_scale))
        if (map_add(cluster_arena(cluster), judged, ns))
            scale_namespace(cluster, ns);
}

const Controller autoscaler_controller = {.name = "horizontal-pod-autoscaler",
                                          .step = STEP_RELEASE,
                                          .reconcile_all = scale,
                                          .settle = settle};
