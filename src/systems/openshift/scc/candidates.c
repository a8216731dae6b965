#include "systems/openshift/scc/candidates.h"

#include "generated/facts/openshift_constraints.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/scc/scc.h"

static Node points(const char *path)
{
    return node_get(node_member(facts_openshift_constraints(), "laxity"), path);
}

static int64_t points_for(const char *table, const char *key)
{
    return node_int(node_member(points(table), key), 0);
}

static int64_t volume_points(Node scc)
{
    Node volumes = node_member(scc, "volumes");
    if (node_is_true(node_member(scc, "allowHostDirVolumePlugin")))
        return node_int(points("/hostPath"), 0);
    int64_t highest = node_is_set(volumes) ? 0 : points_for("/volumes", "other");
    EACH_ITEM (type, volumes) {
        int64_t own = node_int(node_member(points("/volumes"), node_text(type)),
                               points_for("/volumes", "other"));
        highest = own > highest ? own : highest;
    }
    return highest;
}

static int64_t capability_points(Node scc)
{
    Node allowed = node_member(scc, "allowedCapabilities");
    Node dropped = node_member(scc, "requiredDropCapabilities");
    const char *table = "/capabilities";
    int64_t total = points_for(table, "base") +
                    points_for(table, "added") *
                        (int64_t)node_count(node_member(scc, "defaultAddCapabilities"));
    total += node_contains(allowed, "*") || node_contains(allowed, "ALL")
                 ? points_for(table, "allAllowed")
                 : points_for(table, "allowed") * (int64_t)node_count(allowed);
    total += node_contains(dropped, "ALL")
                 ? points_for(table, "allDropped")
                 : points_for(table, "dropped") * (int64_t)node_count(dropped);
    int64_t ceiling = points_for(table, "ceiling");
    return total < 0 ? 0 : total > ceiling ? ceiling : total;
}

static Candidate candidate_of(const char *name, Node scc)
{
    int64_t laxity = volume_points(scc) + capability_points(scc) +
                     points_for("/strategies", node_text_at(scc, "/runAsUser/type")) +
                     points_for("/strategies", node_text_at(scc, "/seLinuxContext/type"));
    EACH_MEMBER (flag, worth, points("/flags"))
        laxity += node_is_true(node_member(scc, flag)) ? node_int(worth, 0) : 0;
    return (Candidate){name, scc, node_int(node_member(scc, "priority"), 0), laxity};
}

static int by_precedence(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    if (a->laxity != b->laxity)
        return a->laxity < b->laxity ? -1 : 1;
    return strcmp(a->name, b->name);
}

static Candidates *remembered(Cluster *cluster)
{
    return cluster_state(cluster, &scc_order_stage, sizeof(Candidates));
}

Candidates scc_candidates(Cluster *cluster)
{
    Arena *arena = cluster_arena(cluster);
    Candidates candidates = *remembered(cluster);
    if (candidates.count)
        return candidates;
    EACH (object, cluster_list(cluster, SCC, ""))
        PUSH(arena, &candidates, candidate_of(object->id.name, object->stored));
    EACH_MEMBER (name, scc, node_member(facts_openshift_constraints(), "builtIn"))
        if (!cluster_find(cluster, SCC, "", name))
            PUSH(arena, &candidates, candidate_of(name, scc));
    SORT(arena, candidates, by_precedence);
    return *remembered(cluster) = candidates;
}

static void forget_order(Request *req, Node scc)
{
    (void)scc;
    *remembered(req->cluster) = (Candidates){0};
}

const Stage scc_order_stage = {.name = "SecurityContextConstraint",
                               .phase = PHASE_ADMIT,
                               .kinds = KINDS(SCC),
                               .on = ON_ANY,
                               .commit = forget_order};
