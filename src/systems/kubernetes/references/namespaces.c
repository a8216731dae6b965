/* The first object in a namespace that nothing creates. A namespace needs no manifest, even under
 * --complete, so this too takes evidence. */
#include "base/map.h"
#include "generated/catalogue/reference.h"
#include "kube/kind.h"
#include "systems/kubernetes/references/references.h"
#include "systems/kubernetes/references/spelling.h"
#include "systems/kubernetes/references/targets.h"

static bool is_created(Cluster *cluster, const char *ns)
{
    return platform_makes("Namespace", ns) || cluster_recall(cluster, "Namespace", "", ns) ||
           cluster_recall(cluster, "Project.project.openshift.io", "", ns) ||
           cluster_recall(cluster, "ProjectRequest.project.openshift.io", "", ns);
}

/* How many namespaces have a manifest, where that is the rule in this cluster; else 0. */
static size_t kept_in_manifests(Cluster *cluster)
{
    enum { FEWEST = 5, MOST_EXCEPTIONS_IN_TEN = 1 };
    static const char key = 0;
    struct {
        bool is_known;
        size_t count;
    } *kept = cluster_state(cluster, &key, sizeof(*kept));
    if (kept->is_known)
        return kept->count;
    size_t with = 0, without = 0;
    EACH (ns, cluster_namespaces(cluster)) {
        with += cluster_find(cluster, "Namespace", "", ns) != NULL;
        without += !is_created(cluster, ns);
    }
    kept->is_known = true;
    /* One of those without is the namespace in question. */
    kept->count = with >= FEWEST && (without - 1) * 10 <= with * MOST_EXCEPTIONS_IN_TEN ? with : 0;
    return kept->count;
}

static void check_namespace(Cluster *cluster, const Object *first)
{
    const char *ns = first->id.ns;
    Node at = node_get(first->manifest, "/metadata/namespace");
    EACH (target, targets_around(cluster, "Namespace", "", ns)) {
        if (slip_between(ns, target.name) != 1)
            continue;
        Finding *finding = cluster_report(
            cluster, first, RULE_REFERENCE_MISSING_NAMESPACE, at,
            "goes into the namespace %s, which is in no input, though %s is: the apply fails", ns,
            target.name);
        finding_fix(finding, "use the namespace %s", target.name);
        if (node_exists(at))
            finding_replace(finding, at, target.name);
        return;
    }
    if (first->owner && !cluster_is_partial_in(cluster, ns) && kept_in_manifests(cluster))
        cluster_report(cluster, first, RULE_REFERENCE_MISSING_NAMESPACE, at,
                       "is the first object in the namespace %s, which nothing creates, though %zu "
                       "others have a manifest: %s fails to apply it",
                       ns, kept_in_manifests(cluster),
                       identity_text(cluster_arena(cluster), first->owner->id));
}

static void review(Cluster *cluster, Objects woken)
{
    Arena *arena = cluster_arena(cluster);
    Map *seen = cluster_state(cluster, &namespace_reference_controller, sizeof(Map));
    EACH (object, woken)
        if (object->owner && object->owner->creates_namespace)
            map_add(arena, seen, object->id.ns);
    EACH (object, woken) {
        const char *ns = object->id.ns;
        if (*ns && object->change && object->change->action == ACTION_CREATE &&
            kind_usual_scope(object->id.group_kind) == SCOPE_NAMESPACED &&
            map_add(arena, seen, ns) && !strpbrk(ns, "${") && !is_created(cluster, ns) &&
            !cluster_kinds(cluster_before(cluster), ns).count)
            check_namespace(cluster, object);
    }
}

const Controller namespace_reference_controller = {
    .name = "namespaces", .step = STEP_REVIEW, .reconcile_all = review};
