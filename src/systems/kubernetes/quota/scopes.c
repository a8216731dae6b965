#include "kube/pod_spec.h"
#include "kube/selector.h"
#include "systems/kubernetes/quota/meter.h"

static bool asks_for_compute(Node holder)
{
    EACH_MEMBER (side, amounts, node_get(holder, "/resources"))
        if (quantity_sign(quantity_of(node_get(amounts, "/cpu"))) > 0 ||
            quantity_sign(quantity_of(node_get(amounts, "/memory"))) > 0)
            return true;
    return false;
}

static bool is_best_effort(Node spec)
{
    EACH_CONTAINER (container, spec)
        if (asks_for_compute(container))
            return false;
    return !asks_for_compute(spec);
}

static bool has_cross_namespace_affinity(Node spec)
{
    EACH_MEMBER (type, affinity, node_get(spec, "/affinity"))
        EACH_MEMBER (strength, terms, affinity)
            EACH_ITEM (item, terms) {
                Node weighted = node_get(item, "/podAffinityTerm");
                Node term = node_exists(weighted) ? weighted : item;
                if (node_count(node_get(term, "/namespaces")) ||
                    node_has(term, "/namespaceSelector"))
                    return true;
            }
    return false;
}

static bool in_scope(const char *scope, Node term, const char *kind, Node spec)
{
    const char *operator_name = node_exists(term) ? node_text_at(term, "/operator") : "Exists";
    Node values = node_get(term, "/values");
    if (text_equal(scope, "VolumeAttributesClass"))
        return text_equal(kind, "PersistentVolumeClaim") &&
               requirement_holds(operator_name, values,
                                 node_get(spec, "/volumeAttributesClassName"));
    if (!text_equal(kind, "Pod"))
        return false;
    if (text_equal(scope, "PriorityClass"))
        return requirement_holds(operator_name, values, node_get(spec, "/priorityClassName"));
    bool negated = text_starts_with(scope, "Not");
    if (text_ends_with(scope, "Terminating"))
        return node_has(spec, "/activeDeadlineSeconds") != negated;
    if (text_ends_with(scope, "BestEffort"))
        return is_best_effort(spec) != negated;
    return text_equal(scope, "CrossNamespacePodAffinity") && has_cross_namespace_affinity(spec);
}

bool scopes_match(Node quota_spec, const char *kind, Node object)
{
    EACH_ITEM (scope, node_get(quota_spec, "/scopes"))
        if (!in_scope(node_text(scope), NO_NODE, kind, node_get(object, "/spec")))
            return false;
    EACH_ITEM (term, node_get(quota_spec, "/scopeSelector/matchExpressions"))
        if (!in_scope(node_text_at(term, "/scopeName"), term, kind, node_get(object, "/spec")))
            return false;
    return true;
}
