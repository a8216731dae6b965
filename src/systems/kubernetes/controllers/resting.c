#include "systems/kubernetes/controllers/resting.h"

#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/roll.h"

Workload *resting_workload(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Object *object = cluster_find(cluster, kind, ns, name);
    Workload *workload = object ? workload_of(cluster, object) : NULL;
    bool is_stuck = workload && workload->plan &&
                    (!rollout_is_done(workload) || workload->ready_limit < ALL_PODS);
    return is_stuck ? NULL : workload;
}

Workload *scaled_workload(Cluster *cluster, const Object *autoscaler)
{
    Node target = node_get(autoscaler->stored, "/spec/scaleTargetRef");
    return resting_workload(cluster, owner_kind(cluster_arena(cluster), target), autoscaler->id.ns,
                            node_text_at(target, "/name"));
}

Cohort *next_pods_of(Workload *workload)
{
    return workload->fresh ? workload->fresh : workload->old;
}

Node next_pod_of(Workload *workload)
{
    return cohort_member(next_pods_of(workload));
}

Object *old_twin(Cluster *cluster, const Object *object)
{
    return cluster_find(cluster_before(cluster), object->id.group_kind, object->id.ns,
                        object->id.name);
}

bool is_news(Cluster *cluster, bool held_before, bool is_edited)
{
    if (held_before && is_edited)
        cluster_count_preexisting(cluster);
    return !held_before;
}
