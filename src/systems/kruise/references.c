/* Rollouts that name nothing, and Rollouts that name the same thing. */
#include "base/map.h"
#include "generated/catalogue/rollout.h"
#include "systems/kruise/parts.h"
#include "systems/kruise/rollout.h"

static void suggest_workload(Cluster *cluster, const Object *rollout, const char *kind, Node name,
                             Finding *finding)
{
    Strings names = {0};
    EACH (other, cluster_list(cluster, kind, rollout->id.ns))
        if (!rollouts_naming(cluster, kind, other->id.ns, other->id.name).count)
            PUSH(finding->arena, &names, other->id.name);
    const char *meant = names.count == 1 ? names.items[0] : text_closest(node_text(name), names);
    if (meant)
        finding_fix(finding,
                    "if it is meant for %s, which has no Rollout, name that; else add the "
                    "workload or remove the Rollout",
                    meant);
}

static void check_target(Cluster *cluster, const Object *rollout, const char *kind, Node reference)
{
    Node name = node_get(reference, "/name");
    const Object *target = cluster_recall(cluster, kind, rollout->id.ns, node_text(name));
    if (target && (node_exists(target->stored) || node_exists(target->manifest)))
        return;
    Finding *finding = cluster_report(
        cluster, rollout, RULE_ROLLOUT_DANGLING_REF, name, "gates nothing: %s %s/%s is %s", kind,
        rollout->id.ns, node_text(name), target ? "removed by this change" : "in no input");
    if (!target)
        suggest_workload(cluster, rollout, kind, name, finding);
}

static bool *was_checked(Cluster *cluster, const Object *rollout)
{
    return object_state(cluster, rollout, &reference_controller, sizeof(bool));
}

static void check_rivals(Cluster *cluster, const Object *rollout, const char *kind, Node reference)
{
    const char *name = node_text_at(reference, "/name");
    EACH (rival, rollouts_naming(cluster, kind, rollout->id.ns, name)) {
        if (*was_checked(cluster, rival))
            continue;
        const Object *target = cluster_recall(cluster, kind, rollout->id.ns, name);
        if (!node_exists(rival->stored) ||
            node_is_true(node_get(rival->stored, "/spec/disabled")) ||
            !(rival->change || rollout->change || (target && target->change)))
            continue;
        Finding *finding = cluster_report(
            cluster, rollout, RULE_ROLLOUT_SHADOWED, node_get(reference, "/name"),
            "names the same workload as Rollout %s, and the webhook uses only one of them",
            rival->id.name);
        finding_add_cause(finding, node_get(rollout_read(rival->stored).reference, "/name"),
                          "in Rollout %s", rival->id.name);
        return;
    }
}

static void check_rollout(Cluster *cluster, const Object *rollout)
{
    bool *checked = was_checked(cluster, rollout);
    Node reference = rollout_read(rollout->stored).reference;
    const char *kind = *checked ? NULL : reference_kind(cluster_arena(cluster), reference);
    *checked = true;
    if (!kind || node_has(rollout->stored, "/metadata/deletionTimestamp"))
        return;
    check_target(cluster, rollout, kind, reference);
    if (!node_is_true(node_get(rollout->stored, "/spec/disabled")))
        check_rivals(cluster, rollout, kind, reference);
}

/* A Rollout that landed in the wrong namespace shows when its workload changes in the right one.
 * An edited Rollout is checked in any case. */
static void check_strays(Cluster *cluster, const Map *ungoverned)
{
    Strings names = {0};
    EACH (entry, ungoverned->entries)
        PUSH(cluster_arena(cluster), &names, entry.key);
    EACH (manifest, cluster_unedited_manifests_of(cluster, ROLLOUT_KIND, names)) {
        if (!map_get(ungoverned, rollout_workload_name(manifest->object)))
            continue;
        Object *rollout = cluster_find(cluster, ROLLOUT_KIND, manifest->id.ns, manifest->id.name);
        if (rollout)
            check_rollout(cluster, rollout);
    }
}

static bool is_edited_workload(Cluster *cluster, const Object *object)
{
    return object->change && (workload_kind(cluster, object->id.group_kind) ||
                              node_has(object->before, "/spec/template"));
}

static void review(Cluster *cluster, Objects woken)
{
    Arena *arena = cluster_arena(cluster);
    Map namespaces = {0}, ungoverned = {0};
    EACH (object, woken) {
        Identity id = object->id;
        if (text_equal(id.group_kind, ROLLOUT_KIND))
            check_rollout(cluster, object);
        if (!is_edited_workload(cluster, object))
            continue;
        if (map_add(arena, &namespaces, id.ns))
            EACH (rollout, cluster_list(cluster, ROLLOUT_KIND, id.ns))
                check_rollout(cluster, rollout);
        if (!rollouts_naming(cluster, id.group_kind, id.ns, id.name).count)
            map_add(arena, &ungoverned, id.name);
    }
    if (ungoverned.entries.count)
        check_strays(cluster, &ungoverned);
}

const Controller reference_controller = {
    .name = "kruise-rollouts", .step = STEP_REVIEW, .reconcile_all = review};
