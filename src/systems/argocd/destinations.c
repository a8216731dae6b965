/* An Application for a cluster that no other is for, whose name is almost that of a known one.
 * Clusters are mostly registered by hand, so the other Applications are the only list of them. */
#include "base/map.h"
#include "generated/catalogue/reference.h"
#include "systems/argocd/argocd.h"
#include "systems/kubernetes/references/spelling.h"

static Node cluster_name_of(Node application)
{
    return node_get(application, "/spec/destination/name");
}

/* "infra" for "moc-infra" */
static bool lacks_a_word(const char *name, const char *known)
{
    size_t length = strlen(name), extra = strlen(known) - length;
    return strlen(known) > length && ((text_ends_with(known, name) && known[extra - 1] == '-') ||
                                      (text_starts_with(known, name) && known[length] == '-'));
}

/* A cluster's name may be encrypted in its Secret, so any new one may be that of this cluster. */
static bool registers_a_cluster(Cluster *cluster, const char *ns)
{
    EACH (secret, cluster_list(cluster, "Secret", ns))
        if (secret->change &&
            node_is(node_get(secret->stored, "/metadata/labels/argocd.argoproj.io~1secret-type"),
                    "cluster"))
            return true;
    return false;
}

static void check_application(Cluster *cluster, const Object *application, const Map *uses)
{
    enum { FEWEST_USES = 3 };
    Node name = cluster_name_of(application->stored);
    const size_t *own = map_get(uses, node_text(name));
    EACH (known, uses->entries) {
        if (!own || *own > 1 || *(const size_t *)known.value < FEWEST_USES ||
            (slip_between(node_text(name), known.key) != 1 &&
             !lacks_a_word(node_text(name), known.key)) ||
            registers_a_cluster(cluster, application->id.ns))
            continue;
        Finding *finding =
            cluster_report(cluster, application, RULE_REFERENCE_MISTAKEN, name,
                           "is the only one for the cluster %s, while %zu others are for %s: "
                           "unless Argo CD knows that cluster, it is not synced",
                           node_text(name), *(const size_t *)known.value, known.key);
        finding_fix(finding, "name %s", known.key);
        finding_replace(finding, name, known.key);
        return;
    }
}

static void review(Cluster *cluster, Objects applications)
{
    Arena *arena = cluster_arena(cluster);
    Map by_namespace = {0};
    EACH (application, applications) {
        Node name = cluster_name_of(application->stored);
        if (!application->change || !*node_text(name) || is_variable(name) ||
            node_is(name, "in-cluster") || node_equal(name, cluster_name_of(application->before)))
            continue;
        Map *uses = map_ensure(arena, &by_namespace, application->id.ns, sizeof(Map));
        EACH (other, uses->entries.count
                         ? (Objects){0}
                         : cluster_list(cluster, APPLICATION_KIND, application->id.ns))
            ++*(size_t *)map_ensure(arena, uses, node_text(cluster_name_of(other->stored)),
                                    sizeof(size_t));
        check_application(cluster, application, uses);
    }
}

const Controller destination_controller = {.name = "destinations",
                                           .step = STEP_REVIEW,
                                           .kinds = KINDS(APPLICATION_KIND),
                                           .reconcile_all = review};
