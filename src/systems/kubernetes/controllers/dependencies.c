/* ConfigMaps, Secrets and claims that the change removes from under pods. */
#include "doc/gather.h"
#include "generated/catalogue/lifecycle.h"
#include "generated/facts/references.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/labels.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/workloads/claims.h"

static const char claim_kind[] = "PersistentVolumeClaim";

static bool has_key(Node object, const char *key)
{
    return node_exists(node_member(node_get(object, "/data"), key)) ||
           node_exists(node_member(node_get(object, "/binaryData"), key));
}

static Node lost_key(Arena *arena, const Object *needed, Node reference, Node facts)
{
    if (node_has(facts, "/keys"))
        EACH (key, node_gather(arena, reference, node_text_at(facts, "/keys")))
            if (has_key(needed->before, node_text(key)) && !has_key(needed->stored, node_text(key)))
                return key;
    return NO_NODE;
}

static void check_reference(Cluster *cluster, const Object *user, const char *kind, Node reference,
                            Node facts, Map *said)
{
    Arena *arena = cluster_arena(cluster);
    Node name = node_get(reference, node_text_at(facts, "/name"));
    const Object *needed = cluster_recall(cluster, kind, user->id.ns, node_text(name));
    if (!needed || node_is_true(node_get(reference, "/optional")))
        return;
    Node key = is_removed(needed) ? NO_NODE : lost_key(arena, needed, reference, facts);
    if (!is_removed(needed) && !node_exists(key))
        return;
    const char *what =
        text_format(arena, "%s%s%s%s %s", node_exists(key) ? "key " : "", node_text(key),
                    node_exists(key) ? " of " : "", kind, needed->id.name);
    if (!map_add(arena, said, text_concat(arena, identity_key(arena, user->id), "\n", what)))
        return;
    Finding *finding =
        cluster_report(cluster, user, RULE_LIFECYCLE_REMOVED_IN_USE, node_exists(key) ? key : name,
                       "needs %s, which this change removes: its next pod will not start", what);
    finding_fix(finding, "keep %s until nothing names it, or mark the reference optional", what);
}

/* A live pod holds a claim once it is scheduled, even when it has finished. */
static bool is_scheduled(Cluster *cluster, const Object *user)
{
    const Workload *workload = workload_of(cluster, (Object *)user);
    if (workload)
        return workload_pods(workload) > 0 && workload->old->before > 0;
    return node_exists(user->before) &&
           (!node_exists(user->live) || node_has(user->live, "/spec/nodeName"));
}

static Node mounting_value(Arena *arena, PodSource source, const char *claim)
{
    EACH (name, node_gather(arena, source.pod, "/spec/volumes/*/persistentVolumeClaim/claimName"))
        if (node_is(name, claim))
            return name;
    const char *dash = strrchr(claim, '-');
    int64_t ordinal;
    Ordinals running = ordinals_of(source.object->stored);
    if (!dash || !text_to_int(dash + 1, &ordinal) || ordinal < running.first ||
        ordinal >= running.end)
        return NO_NODE;
    EACH_ITEM (template, node_get(source.object->stored, "/spec/volumeClaimTemplates"))
        if (text_equal(claim_name(arena, template, source.object->id.name, ordinal), claim))
            return node_get(template, "/metadata/name");
    return NO_NODE;
}

static void check_claim(Cluster *cluster, const Object *claim, PodSources sources)
{
    Arena *arena = cluster_arena(cluster);
    EACH (source, sources) {
        Node mount = mounting_value(arena, source, claim->id.name);
        if (!node_exists(mount) || !is_scheduled(cluster, source.object))
            continue;
        ledger_hold(cluster, claim);
        Finding *finding = cluster_report(
            cluster, claim, RULE_LIFECYCLE_CLAIM_IN_USE,
            node_get(object_place(claim), "/metadata/name"),
            "stays Terminating while %s %s mounts it, and its data goes when those pods do",
            source.object->id.kind, source.object->id.name);
        finding_relate(finding, mount, "mounted here");
        return;
    }
}

static bool has_lost_something(Cluster *cluster, const Object *object)
{
    (void)cluster;
    EACH_MEMBER (key, value, node_get(object->before, "/data"))
        if (!has_key(object->stored, key))
            return true;
    return is_removed(object);
}

static void check_pod(Cluster *cluster, PodSource source, Map *said)
{
    Node spec = node_get(source.pod, "/spec");
    EACH_MEMBER (kind, places, node_get(facts_references(), "/pod"))
        EACH_ITEM (facts, places)
            EACH (reference, node_gather(cluster_arena(cluster), spec, node_text_at(facts, "/at")))
                check_reference(cluster, source.object, kind, reference, facts, said);
}

static void review_namespace(Cluster *cluster, const char *ns)
{
    PodSources sources = pod_sources(cluster, ns);
    Map said = {0};
    EACH (source, sources)
        check_pod(cluster, source, &said);
    EACH (claim, cluster_recall_all(cluster, claim_kind, ns))
        if (is_removed(claim))
            check_claim(cluster, claim, sources);
}

static void review(Cluster *cluster, Objects woken)
{
    EACH (ns, namespaces_of(cluster, woken, has_lost_something))
        review_namespace(cluster, ns);
}

const Controller removed_dependency_controller = {.name = "dependencies",
                                                  .step = STEP_REVIEW,
                                                  .kinds = KINDS("ConfigMap", "Secret", claim_kind),
                                                  .reconcile_all = review};
