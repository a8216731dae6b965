#include "kube/node_match.h"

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

Node required_node_terms(Node pod_spec)
{
    return node_get(pod_spec,
                    "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution"
                    "/nodeSelectorTerms");
}

static bool affinity_holds(Node spec, Node node)
{
    EACH_ITEM (term, required_node_terms(spec))
        if (term_holds(term, node))
            return true;
    return !node_exists(required_node_terms(spec));
}

static bool agrees_if_set(Node toleration, Node taint, const char *field)
{
    return !*node_text_at(toleration, field) ||
           node_is(node_get(taint, field), node_text_at(toleration, field));
}

static bool tolerates(Node spec, Node taint)
{
    /* A Node's own conditions pass, and a DaemonSet's controller adds tolerations for them. */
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

Node untolerated_taint(Node pod_spec, Node node)
{
    EACH_ITEM (taint, node_get(node, "/spec/taints"))
        if (!tolerates(pod_spec, taint))
            return taint;
    return NO_NODE;
}

bool node_is_cordoned_for(Node pod_spec, Node node)
{
    EACH_ITEM (toleration, node_get(pod_spec, "/tolerations"))
        if (TEXT_IS_ONE_OF(node_text_at(toleration, "/key"), "",
                           "node.kubernetes.io/unschedulable"))
            return false;
    return node_is_true(node_get(node, "/spec/unschedulable"));
}

NodeMatch node_match(Node pod_spec, Node node)
{
    if (!labels_contain(node_get(node, "/metadata/labels"), node_get(pod_spec, "/nodeSelector")))
        return NODE_LACKS_LABELS;
    if (!affinity_holds(pod_spec, node))
        return NODE_FAILS_AFFINITY;
    return node_exists(untolerated_taint(pod_spec, node)) ? NODE_IS_TAINTED : NODE_MATCHES;
}
