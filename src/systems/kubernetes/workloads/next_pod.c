/* A change of policy breaks nothing that runs, and everything at the next restart. So one pod of
 * each workload that it governs is tried under the old policy and under the new. */
#include "base/map.h"
#include "generated/catalogue/pods.h"
#include "systems/kubernetes/workloads/controller.h"
#include "systems/kubernetes/workloads/workload.h"

static bool is_consulted(Cluster *cluster, Stages pod_stages, const Object *policy)
{
    EACH (stage, pod_stages)
        if (stage->consults && text_in(policy->id.group_kind, stage->consults) &&
            (!stage->is_affected_by || stage->is_affected_by(cluster, policy)))
            return true;
    return false;
}

static bool reaches_afar(Stages pod_stages, const char *kind)
{
    EACH (stage, pod_stages)
        if (stage->consults_cluster_wide && text_in(kind, stage->consults_cluster_wide))
            return true;
    return false;
}

static RuleId stranded_rule(const Finding *refusal)
{
    const Stage *stage = refusal->stage;
    return stage && stage->stranded ? stage->stranded : RULE_PODS_NEXT_POD_REFUSED;
}

/* One that asked for new pods has had its answer. */
static bool rests(const Workload *workload)
{
    const Object *object = workload->object;
    if (workload->plan && (workload->outdated || workload->refused || workload->fresh->count))
        return false;
    return node_exists(object->stored) &&
           (workload->old->count || text_equal(object->id.group_kind, "CronJob.batch"));
}

static void try_next_pod(Workload *workload, const Object *policy)
{
    Cluster *cluster = workload->cluster;
    const Object *object = workload->object;
    Answer now =
        workload_try(workload, cluster, workload_pod(workload, workload_stored(workload)), NO_NODE);
    if (now.verdict != VERDICT_DENIED ||
        workload_try(workload, cluster_before(cluster),
                     workload_pod(workload, workload_before(workload)), NO_NODE)
                .verdict == VERDICT_DENIED)
        return;
    EACH (refusal, now.findings) {
        if (refusal->verdict != VERDICT_DENIED)
            continue;
        finding_restate(refusal, stranded_rule(refusal), LEVEL_WARNING);
        refusal->verdict = VERDICT_ADMITTED;
        finding_add_cause(refusal, object_edit_below(policy, ""), "this change to %s",
                          identity_text(refusal->arena, policy->id));
        cluster_relay(cluster, object, refusal, "keeps running, but its next pod will be refused");
    }
}

static void review_namespace(Cluster *cluster, const char *ns, const Object *policy)
{
    Cluster *before = cluster_before(cluster);
    EACH (kind, cluster_kinds(before, ns)) {
        if (!workload_kind(cluster, kind))
            continue;
        EACH (object, cluster_list(cluster, kind, ns)) {
            Workload *workload = node_exists(object->before) ? workload_of(cluster, object) : NULL;
            if (workload && rests(workload))
                try_next_pod(workload, policy);
        }
    }
}

static void review(Cluster *cluster, Objects woken)
{
    Arena *arena = cluster_arena(cluster);
    Stages pod_stages = cluster_stages(cluster, "Pod");
    const Object *cluster_wide = NULL;
    Map governed = {0};
    EACH (policy, woken) {
        Identity id = policy->id;
        if (!is_consulted(cluster, pod_stages, policy) ||
            node_equal(policy->before, policy->stored))
            continue;
        const char *ns = text_equal(id.group_kind, "Namespace") ? id.name : id.ns;
        if (!*ns || reaches_afar(pod_stages, id.group_kind))
            cluster_wide = policy;
        else
            map_put(arena, &governed, ns, policy);
    }
    if (cluster_wide)
        EACH (ns, cluster_namespaces(cluster))
            if (!map_get(&governed, ns))
                map_put(arena, &governed, ns, cluster_wide);
    EACH (entry, governed.entries)
        review_namespace(cluster, entry.key, entry.value);
}

const Controller next_pod_controller = {
    .name = "next pod", .step = STEP_REVIEW, .reconcile_all = review};
