/* What the Deployment controller does to the ReplicaSets that are among the inputs. */
#include "doc/edit.h"
#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/plans.h"
#include "systems/kubernetes/workloads/roll.h"

static const char by[] = "deployment-controller";
static const char revision_path[] = "/metadata/annotations/deployment.kubernetes.io~1revision";

static int64_t revision_of(const Object *set)
{
    int64_t revision;
    return text_to_int(node_text_at(set->stored, revision_path), &revision) ? revision : 0;
}

static int by_revision(const void *first, const void *second)
{
    const Object *a = *(Object *const *)first, *b = *(Object *const *)second;
    if (revision_of(a) != revision_of(b))
        return revision_of(a) < revision_of(b) ? -1 : 1;
    return strcmp(node_text_at(a->stored, "/metadata/creationTimestamp"),
                  node_text_at(b->stored, "/metadata/creationTimestamp"));
}

static void scale(Cluster *cluster, const Object *deployment, Node set, int64_t replicas)
{
    Arena *arena = cluster_arena(cluster);
    rewrite_object(cluster, node_set(arena, set, "/spec/replicas", node_from_int(arena, replicas)),
                   by, deployment, true);
}

static void make_current(const Workload *workload, const Object *current, Objects old)
{
    Cluster *cluster = workload->cluster;
    Arena *arena = cluster_arena(cluster);
    int64_t highest = old.count ? revision_of(old.items[old.count - 1]) : 0;
    Node next = current->stored;
    if (revision_of(current) <= highest) {
        if (workload->outdated)
            cluster_report(cluster, workload->object, RULE_LIFECYCLE_ROLLBACK,
                           workload_template_edit(workload->object),
                           "returns to the template of revision %lld, and reuses ReplicaSet %s",
                           (long long)revision_of(current), current->id.name);
        next = node_set_text(arena, next, revision_path, text_from_int(arena, highest + 1));
    }
    scale(cluster, workload->object, next, workload_pods(workload) - workload_stale_pods(workload));
}

/* The pods that are left stay with the newest revisions that have any. */
static void scale_down(const Workload *workload, Objects old)
{
    int64_t left = workload_stale_pods(workload);
    for (size_t i = old.count; i--;) {
        int64_t held = workload_replicas(old.items[i]->stored);
        int64_t replicas = held && workload->regrown->count ? left : least(held, left);
        left -= replicas;
        scale(workload->cluster, workload->object, old.items[i]->stored, replicas);
    }
}

static void trim(const Workload *workload, Objects old)
{
    Cluster *cluster = workload->cluster;
    Node limit = node_get(workload->object->stored, "/spec/revisionHistoryLimit");
    Objects deleted = {0};
    EACH (set, old)
        if ((int64_t)(old.count - set_at.index) > node_int(limit, 10) &&
            !workload_replicas(set->stored) && delete_object(cluster, set, by, workload->object))
            PUSH(cluster_arena(cluster), &deleted, set);
    if (deleted.count)
        cluster_report(cluster, workload->object, RULE_LIFECYCLE_HISTORY_TRIMMED, limit,
                       "keeps %s, so it can no longer be rolled back to %s",
                       text_count(cluster_arena(cluster), node_int(limit, 10), "old revision"),
                       name_objects(cluster_arena(cluster), deleted));
}

static void keep_history(Cluster *cluster, Object *deployment)
{
    Objects sets = dependents_of(cluster, deployment, "ReplicaSet.apps"), old = {0};
    const Workload *workload =
        sets.count && node_exists(deployment->stored) ? workload_of(cluster, deployment) : NULL;
    if (!workload || !workload->plan || workload->plan->awaits_approval)
        return;
    const Object *current =
        replica_set_with(cluster, deployment, node_get(deployment->stored, "/spec/template"));
    EACH (set, sets)
        if (set != current)
            PUSH(cluster_arena(cluster), &old, set);
    SORT(cluster_arena(cluster), old, by_revision);

    bool paused = workload->plan->held_by != NULL;
    if (current && !(paused && workload->outdated))
        make_current(workload, current, old);
    if (!paused || workload->outdated)
        scale_down(workload, old);
    if (paused || rollout_is_done(workload))
        trim(workload, old);
}

const Controller replica_set_history_controller = {
    .name = by, .step = STEP_REVIEW, .kinds = KINDS("Deployment.apps"), .reconcile = keep_history};
