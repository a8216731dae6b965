#include "systems/kubernetes/workloads/nodes.h"

#include "kube/node_match.h"

static bool runs_on(Node daemon_set, Node node)
{
    Node spec = node_get(daemon_set, "/spec/template/spec"), pinned = node_get(spec, "/nodeName");
    return node_exists(spec) && node_exists(node) &&
           (!node_exists(pinned) || node_equal(pinned, node_get(node, "/metadata/name"))) &&
           node_match(spec, node) == NODE_MATCHES;
}

static int64_t nodes_without_objects(const Workload *workload)
{
    Node live = node_get(workload->object->live, "/status/desiredNumberScheduled");
    int64_t nodes = node_int(live, cluster_settings(workload->cluster)->nodes);
    if (nodes >= 0)
        return least(nodes, ALL_PODS);
    if (workload->fresh ||
        cluster_list(workload->cluster, "ResourceQuota", workload->object->id.ns).count)
        cluster_assume(workload->cluster, "a DaemonSet has 1 pod; --nodes says how many");
    return 1;
}

Placement daemon_placement(const Workload *workload, Node object)
{
    Objects nodes = cluster_recall_all(workload->cluster, "Node", "");
    if (!nodes.count) {
        int64_t count = nodes_without_objects(workload);
        return (Placement){count, count};
    }
    Placement placement = {0};
    bool is_old = !workload->fresh;
    EACH (node, nodes) {
        bool runs = runs_on(object, is_old ? node->before : node->stored);
        placement.nodes += runs;
        placement.kept += runs && runs_on(workload->object->before, node->before);
    }
    return placement;
}
