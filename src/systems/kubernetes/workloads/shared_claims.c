/* A claim that several pods of a workload need at once, and that only one pod or Node may hold. */
#include "doc/gather.h"
#include "generated/catalogue/pods.h"
#include "kube/node_match.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/workloads/startup.h"

static const char hostname[] = "kubernetes.io/hostname";

/* Those of its claim templates are each pod's own, and are not among these. */
static Nodes claim_names(Arena *arena, const Object *workload, Node state)
{
    return node_gather(arena, pod_template_of(workload->id.group_kind, state),
                       "/spec/volumes/*/persistentVolumeClaim/claimName");
}

static bool old_pods_mount(const Workload *workload, Node name)
{
    EACH (old, claim_names(cluster_arena(workload->cluster), workload->object,
                           workload_before(workload)))
        if (node_equal(old, name))
            return true;
    return false;
}

static bool pods_share_a_node(Workload *workload)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node spec = node_member(cohort_member(workload->fresh), "spec");
    EACH (key, node_gather(arena, required_node_terms(spec), "/*/matchExpressions/*"))
        if (node_is(node_get(key, "/key"), hostname) && node_count(node_get(key, "/values")) == 1)
            return true;
    return node_has(spec, "/nodeName") ||
           node_exists(node_member(node_member(spec, "nodeSelector"), hostname)) ||
           node_has(spec, "/affinity/podAffinity") ||
           cluster_settings(workload->cluster)->nodes == 1 ||
           cluster_list(workload->cluster, "Node", "").count == 1;
}

/* A local volume draws every pod to its Node, and a network file system is attached to none. */
static bool is_attached(Cluster *cluster, Node claim)
{
    Arena *arena = cluster_arena(cluster);
    const char *name = node_text_at(claim, "/spec/storageClassName");
    Node volume =
        cluster_get(cluster, "PersistentVolume", "", node_text_at(claim, "/spec/volumeName"));
    EACH (given, node_exists(volume) || !*name ? (Objects){0}
                                               : cluster_list(cluster, "PersistentVolume", ""))
        if (node_is(node_get(given->stored, "/spec/storageClassName"), name))
            volume = given->stored;
    const char *provisioner =
        node_has(volume, "/spec/csi")
            ? node_text_at(volume, "/spec/csi/driver")
            : node_text_at(cluster_get(cluster, "StorageClass.storage.k8s.io", "", name),
                           "/provisioner");
    if (node_has(volume, "/spec/nodeAffinity") || node_has(volume, "/spec/nfs") ||
        node_has(volume, "/spec/hostPath") ||
        node_is_false(node_get(cluster_get(cluster, "CSIDriver.storage.k8s.io", "", provisioner),
                               "/spec/attachRequired")))
        return false;
    const char *words = text_lower(arena, text_concat(arena, name, " ", provisioner));
    EACH (word,
          text_split(arena, "local hostpath no-provisioner lvm zfs nfs cephfs azurefile efs", ' '))
        if (strstr(words, word))
            return false;
    return true;
}

static void check_claim(Workload *workload, Node name, Node claim, StartupFaults *faults)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node modes = node_get(claim, "/spec/accessModes"), mode = node_at(modes, 0);
    bool is_for_one_pod = node_is(mode, "ReadWriteOncePod");
    if (node_count(modes) != 1 || !(is_for_one_pod || node_is(mode, "ReadWriteOnce")))
        return;
    bool is_held = old_pods_mount(workload, name);
    /* Several old pods that hold it show that they can share it. */
    if (!is_for_one_pod && ((is_held && workload->old->before > 1) || pods_share_a_node(workload) ||
                            !is_attached(workload->cluster, claim)))
        return;
    int64_t ready = startup_ready_within(
        workload, (Room){1, 1 - (is_held ? workload->old->before : 0), is_held});
    if (ready == ALL_PODS)
        return;
    bool are_several = workload->plan->replicas > 1;
    const char *need = are_several ? text_format(arena, "its %lld pods need it at once",
                                                 (long long)workload->plan->replicas)
                                   : "the old pod holds it until the new one is ready";
    Finding *finding =
        startup_add_fault(arena, faults, ready,
                          is_for_one_pod ? RULE_PODS_SINGLE_POD_CLAIM : RULE_PODS_SINGLE_NODE_CLAIM,
                          name, "only one %s can mount the claim %s, and %s",
                          is_for_one_pod ? "pod" : "Node", node_text(name), need);
    finding_label(finding, "the claim");
    finding_add_cause(finding, mode, "its access mode");
    if (!is_for_one_pod)
        finding_detail(
            finding,
            "it works only if the new pods happen to land on the Node that has the volume");
    /* Flux or Argo CD has rolled it out like this at every earlier edit, and it has not been
     * mended. */
    if (!is_for_one_pod && is_held && !are_several && workload->object->owner &&
        node_equal(node_get(workload->object->before, "/spec/strategy"),
                   node_get(workload->object->stored, "/spec/strategy")))
        finding->level = LEVEL_NOTE;
    if (are_several)
        finding_fix(finding,
                    "use a ReadWriteMany claim, or a StatefulSet that gives each pod its own");
    else
        startup_suggest_unavailable(workload, finding, "use the strategy Recreate");
}

void shared_claims_check(Workload *workload, StartupFaults *faults)
{
    const Object *object = workload->object;
    size_t known = faults->count;
    EACH (name, claim_names(cluster_arena(workload->cluster), object, workload_stored(workload)))
        if (faults->count == known && !node_has_flag(name, VALUE_UNKNOWN))
            check_claim(workload, name,
                        cluster_get(workload->cluster, "PersistentVolumeClaim", object->id.ns,
                                    node_text(name)),
                        faults);
}
