#include "systems/openshift/project.h"

#include "base/map.h"
#include "generated/facts/openshift_constraints.h"

Node project_metadata(Cluster *cluster, const char *ns)
{
    const Object *project = cluster_recall(cluster, "Namespace", "", ns);
    if (!project)
        project = cluster_recall(cluster, "Project.project.openshift.io", "", ns);
    if (!project)
        return NO_NODE;
    return node_member(node_exists(project->stored) ? project->stored : project->before,
                       "metadata");
}

bool project_has_run_level(Cluster *cluster, const char *ns)
{
    return node_contains(node_member(facts_openshift_constraints(), "exemptNamespaces"), ns) ||
           TEXT_IS_ONE_OF(
               node_text_at(project_metadata(cluster, ns), "/labels/openshift.io~1run-level"), "0",
               "1");
}

typedef struct {
    bool looked, everywhere;
    Map asked, shown; /* sets of namespaces */
} Signs;

static bool is_openshift_kind(const char *kind)
{
    return text_ends_with(kind, ".openshift.io");
}

static bool holds_openshift_kind(Cluster *cluster, const char *ns)
{
    EACH (kind, cluster_kinds(cluster, ns))
        if (is_openshift_kind(kind))
            return true;
    return false;
}

static bool edits_openshift_kind(const Cluster *cluster)
{
    EACH (object, cluster_edits(cluster))
        if (is_openshift_kind(object->id.group_kind))
            return true;
    return false;
}

bool project_shows_openshift(Cluster *cluster, const char *ns)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    Signs *signs = cluster_state(cluster, &key, sizeof(Signs));
    if (!signs->looked) {
        signs->looked = true;
        signs->everywhere = edits_openshift_kind(cluster) || holds_openshift_kind(cluster, "");
    }
    if (signs->everywhere)
        return true;
    if (!map_get(&signs->asked, ns)) {
        ns = text_copy(arena, ns);
        map_add(arena, &signs->asked, ns);
        if (holds_openshift_kind(cluster, ns))
            map_add(arena, &signs->shown, ns);
    }
    return map_get(&signs->shown, ns);
}
