#include "systems/kubernetes/workloads/nodes.h"

#include "kube/selector.h"

static bool expression_holds(Node expression, Node value)
{
    const char *comparison = node_text_at(expression, "/operator");
    if (!TEXT_IS_ONE_OF(comparison, "Gt", "Lt"))
        return requirement_holds(comparison, node_get(expression, "/values"), value);
    int64_t held, bound;
    return text_to_int(node_text(value), &held) &&
           text_to_int(node_text_at(expression, "/values/0"), &bound) &&
           (text_equal(comparison, "Gt") ? held > bound : held < bound);
}

static bool term_holds(Node term, Node node)
{
    EACH_ITEM (expression, node_get(term, "/matchExpressions"))
        if (!expression_holds(expression, node_member(node_get(node, "/metadata/labels"),
                                                      node_text_at(expression, "/key"))))
            return false;
    EACH_ITEM (field, node_get(term, "/matchFields"))
        if (!expression_holds(field, node_get(node, "/metadata/name")))
            return false;
    return node_count(term) > 0;
}

static Node required_terms(Node spec)
{
    return node_get(spec, "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution"
                          "/nodeSelectorTerms");
}

static bool affinity_holds(Node spec, Node node)
{
    EACH_ITEM (term, required_terms(spec))
        if (term_holds(term, node))
            return true;
    return !node_exists(required_terms(spec));
}

static bool agrees_if_set(Node toleration, Node taint, const char *field)
{
    return !*node_text_at(toleration, field) ||
           node_is(node_get(taint, field), node_text_at(toleration, field));
}

static bool tolerates(Node spec, Node taint)
{
    /* The controller adds tolerations for the node's own conditions. */
    if (node_is(node_get(taint, "/effect"), "PreferNoSchedule") ||
        text_starts_with(node_text_at(taint, "/key"), "node.kubernetes.io/"))
        return true;
    EACH_ITEM (toleration, node_get(spec, "/tolerations"))
        if (agrees_if_set(toleration, taint, "/key") &&
            agrees_if_set(toleration, taint, "/effect") &&
            (node_is(node_get(toleration, "/operator"), "Exists") ||
             node_is(node_get(taint, "/value"), node_text_at(toleration, "/value"))))
            return true;
    return false;
}

static bool runs_on(Node daemon_set, Node node)
{
    Node spec = node_get(daemon_set, "/spec/template/spec"), pinned = node_get(spec, "/nodeName");
    if (!node_exists(spec) || !node_exists(node))
        return false;
    EACH_ITEM (taint, node_get(node, "/spec/taints"))
        if (!tolerates(spec, taint))
            return false;
    return (!node_exists(pinned) || node_equal(pinned, node_get(node, "/metadata/name"))) &&
           labels_contain(node_get(node, "/metadata/labels"), node_get(spec, "/nodeSelector")) &&
           affinity_holds(spec, node);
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
