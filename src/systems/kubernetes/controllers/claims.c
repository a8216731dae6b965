/* What becomes of the claims of ordinals that a StatefulSet loses, and of a removed one's data. */
#include "systems/kubernetes/workloads/claims.h"

#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"

enum { MOST_LISTED_ORDINALS = 1000 };

static Strings claim_names(Arena *arena, const Object *set, int64_t first, int64_t end)
{
    Strings names = {0};
    EACH_ITEM (template, node_get(set->before, "/spec/volumeClaimTemplates"))
        for (int64_t ordinal = first; ordinal < least(end, first + MOST_LISTED_ORDINALS); ordinal++)
            PUSH(arena, &names, claim_name(arena, template, set->id.name, ordinal));
    return names;
}

Strings delete_claims(Cluster *cluster, Object *set, int64_t first, int64_t end, const char *by,
                      const Object *cause)
{
    Strings names = claim_names(cluster_arena(cluster), set, first, end);
    EACH (name, names) {
        Identity id = {"v1", "PersistentVolumeClaim", "PersistentVolumeClaim", set->id.ns, name};
        const Object *given = cluster_recall(cluster, id.kind, id.ns, name);
        if (given)
            delete_object(cluster, given, by, cause);
        else
            cluster_add_effect(cluster, (Effect){.action = ACTION_DELETE,
                                                 .object = id,
                                                 .cause = cause->id,
                                                 .by = by,
                                                 .loses_data = true});
    }
    if (names.count && end - first > MOST_LISTED_ORDINALS)
        cluster_skip(cluster, object_place(set),
                     "of the claims that go with %s, only those of %d ordinals are listed",
                     identity_text(cluster_arena(cluster), set->id), MOST_LISTED_ORDINALS);
    return names;
}

static void delete_dropped(Cluster *cluster, Object *set)
{
    Arena *arena = cluster_arena(cluster);
    Ordinals old = ordinals_of(set->before), now = ordinals_of(set->stored);
    int64_t below = least(old.end, now.first);
    Strings names = delete_claims(cluster, set, old.first, below, "garbage-collector", set);
    EACH (name, delete_claims(cluster, set, most(most(old.first, below), now.end), old.end,
                              "garbage-collector", set))
        PUSH(arena, &names, name);
    if (!names.count)
        return;
    const char *when = is_removed(set) ? "whenDeleted" : "whenScaled";
    Node policy = node_member(
        node_get(object_place(set), "/spec/persistentVolumeClaimRetentionPolicy"), when);
    Finding *finding =
        cluster_report(cluster, set, RULE_LIFECYCLE_CLAIMS_DELETED, policy,
                       "loses its data in %s: %s is Delete", name_some(arena, names), when);
    finding_add_cause(finding, node_get(set->manifest, "/spec/replicas"),
                      "this drops the ordinals");
    finding_fix(finding, "to keep the data, set %s to Retain in an earlier change", when);
}

static void review(Cluster *cluster, Object *set)
{
    const WorkloadKind *kind =
        node_exists(set->before) ? workload_kind(cluster, set->id.group_kind) : NULL;
    if (!kind || !kind->has_ordinals)
        return;
    const Object *space = cluster_recall(cluster, "Namespace", "", set->id.ns);
    if (space && is_removed(space))
        return;
    if (claims_go_with_pods(set)) {
        delete_dropped(cluster, set);
        return;
    }
    Ordinals old = ordinals_of(set->before);
    Strings left = {0};
    if (is_removed(set))
        EACH (name, claim_names(cluster_arena(cluster), set, old.first, old.end))
            if (!cluster_recall(cluster, "PersistentVolumeClaim", set->id.ns, name) ||
                cluster_find(cluster, "PersistentVolumeClaim", set->id.ns, name))
                PUSH(cluster_arena(cluster), &left, name);
    if (left.count)
        cluster_report(cluster, set, RULE_LIFECYCLE_CLAIMS_RETAINED,
                       node_get(object_place(set), "/spec/volumeClaimTemplates"),
                       "leaves its claims behind, with their data and their quota: %s",
                       name_some(cluster_arena(cluster), left));
}

const Controller claim_retention_controller = {
    .name = "statefulset-controller", .step = STEP_RELEASE, .reconcile = review};

static bool volume_is_retained(Cluster *cluster, Node claim)
{
    Cluster *before = cluster_before(cluster);
    Node volume =
        cluster_get(before, "PersistentVolume", "", node_text_at(claim, "/spec/volumeName"));
    Node class = cluster_get(before, "StorageClass.storage.k8s.io", "",
                             node_text_at(claim, "/spec/storageClassName"));
    return node_is(node_exists(volume) ? node_get(volume, "/spec/persistentVolumeReclaimPolicy")
                                       : node_get(class, "/reclaimPolicy"),
                   "Retain");
}

static void reclaim(Cluster *cluster, Object *claim)
{
    Change *change = claim->change;
    if (change && (change->was_deleted ||
                   (change->verdict != VERDICT_DENIED && change->action == ACTION_DELETE)))
        change->loses_data = !volume_is_retained(cluster, claim->before);
}

const Controller reclaim_controller = {.name = "persistentvolume-binder",
                                       .step = STEP_REVIEW,
                                       .kinds = KINDS("PersistentVolumeClaim"),
                                       .reconcile = reclaim};
