/* A claim that the change removes stays for as long as a pod mounts it. */
#include "doc/gather.h"
#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/labels.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/workloads/claims.h"

static const char claim_kind[] = "PersistentVolumeClaim";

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

static bool is_gone(Cluster *cluster, const Object *claim)
{
    (void)cluster;
    return is_removed(claim);
}

static void review(Cluster *cluster, Objects woken)
{
    EACH (ns, namespaces_of(cluster, woken, is_gone)) {
        PodSources sources = pod_sources(cluster, ns);
        EACH (claim, cluster_recall_all(cluster, claim_kind, ns))
            if (is_removed(claim))
                check_claim(cluster, claim, sources);
    }
}

const Controller claim_protection_controller = {.name = "pvc-protection",
                                                .step = STEP_REVIEW,
                                                .kinds = KINDS(claim_kind),
                                                .reconcile_all = review};
