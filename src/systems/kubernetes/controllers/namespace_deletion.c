/* A Namespace or a CRD takes its contents with it. */
#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/workloads/claims.h"

enum { MOST_RELATED = 20 };

typedef struct {
    Cluster *cluster;
    const Object *container;
    const char *by;
    Objects kept, others; /* deleted, with and without a manifest in the new state */
    Strings claims;
} Purge;

static void purge_kind(Purge *purge, const char *kind, const char *ns)
{
    Arena *arena = cluster_arena(purge->cluster);
    EACH (object, cluster_list(purge->cluster, kind, ns)) {
        if (!delete_object(purge->cluster, object, purge->by, purge->container))
            continue;
        bool is_kept =
            node_exists(object->manifest) && !(object->source && object->source->is_presumed);
        Objects *list = is_kept ? &purge->kept : &purge->others;
        PUSH(arena, list, object);
        if (text_equal(kind, "PersistentVolumeClaim"))
            PUSH(arena, &purge->claims, object->id.name);
    }
}

static void purge_namespace(Purge *purge)
{
    Cluster *cluster = purge->cluster;
    const char *ns = purge->container->id.name;
    EACH (kind, cluster_kinds(cluster, ns))
        purge_kind(purge, kind, ns);
    EACH (kind, cluster_kinds(cluster, ns)) {
        const WorkloadKind *workload = workload_kind(cluster, kind);
        if (!workload || !workload->has_ordinals)
            continue;
        EACH (set, cluster_recall_all(cluster, kind, ns)) {
            Ordinals all = ordinals_of(set->before);
            EACH (name,
                  delete_claims(cluster, set, all.first, all.end, purge->by, purge->container))
                if (!cluster_recall(cluster, "PersistentVolumeClaim", ns, name))
                    PUSH(cluster_arena(cluster), &purge->claims, name);
        }
    }
}

static const char *purge_custom_resources(Purge *purge)
{
    Node spec = node_get(purge->container->before, "/spec");
    const char *kind = text_concat(cluster_arena(purge->cluster), node_text_at(spec, "/names/kind"),
                                   ".", node_text_at(spec, "/group"));
    purge_kind(purge, kind, "");
    EACH (ns, cluster_namespaces_with(purge->cluster, kind))
        purge_kind(purge, kind, ns);
    return text_concat(cluster_arena(purge->cluster), "every ", node_text_at(spec, "/names/kind"),
                       " in the cluster");
}

static void report(const Purge *purge, const char *contents)
{
    Arena *arena = cluster_arena(purge->cluster);
    Node name = node_get(object_place(purge->container), "/metadata/name");
    Finding *finding =
        cluster_report(purge->cluster, purge->container, RULE_LIFECYCLE_BULK_DELETE, name,
                       "is deleted, and with it %s, in the manifests or not", contents);
    if (purge->claims.count)
        finding_detail(finding, "data is lost with the claims %s", name_some(arena, purge->claims));
    if (purge->others.count)
        finding_detail(finding, "known to go: %s", name_objects(arena, purge->others));
    if (!purge->kept.count)
        return;
    finding = cluster_report(purge->cluster, purge->container, RULE_LIFECYCLE_KEPT_OBJECT_DELETED,
                             name, "is removed, which deletes what the manifests still hold: %s",
                             name_objects(arena, purge->kept));
    EACH (object, purge->kept)
        if (object_at.index < MOST_RELATED)
            finding_relate(finding, node_get(object->manifest, "/metadata/name"), "%s is deleted",
                           identity_text(arena, object->id));
}

static void react(Cluster *cluster, Object *container)
{
    bool deleted =
        is_removed(container) || (node_has(container->stored, "/metadata/deletionTimestamp") &&
                                  !node_has(container->before, "/metadata/deletionTimestamp"));
    if (!deleted)
        return;
    Purge purge = {.cluster = cluster, .container = container};
    if (text_equal(container->id.group_kind, "Namespace")) {
        purge.by = "namespace-controller";
        purge_namespace(&purge);
        report(&purge, "everything in it");
    } else {
        purge.by = "crd-finalizer";
        report(&purge, purge_custom_resources(&purge));
    }
}

const Controller container_removal_controller = {
    .name = "namespace-controller",
    .step = STEP_REACT,
    .kinds = KINDS("Namespace", "CustomResourceDefinition.apiextensions.k8s.io"),
    .reconcile = react};
