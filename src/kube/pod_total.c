#include "kube/pod_total.h"

#include "kube/pod_spec.h"

Node stated_amount(Node holder, const char *side, const char *resource)
{
    return node_member(node_member(node_member(holder, "resources"), side), resource);
}

PodTotal pod_total(Node pod_spec, const char *side, const char *resource)
{
    Node own = stated_amount(pod_spec, side, resource);
    if (node_exists(own))
        return (PodTotal){quantity_of(own), own};

    /* Init containers come first, so `running` holds just the sidecars listed before each. */
    Quantity running = {0}, starting = {0}, most = {0};
    Node largest = NO_NODE;
    EACH_CONTAINER (container, pod_spec) {
        Node stated = stated_amount(container, side, resource);
        if (!node_exists(stated))
            continue;
        Quantity amount = quantity_of(stated), with_it = quantity_add(running, amount);
        if (!node_exists(largest) || quantity_compare(amount, most) > 0) {
            largest = stated;
            most = amount;
        }
        if (!container_is_init(&container_at) ||
            node_is(node_get(container, "/restartPolicy"), "Always"))
            running = with_it;
        else if (quantity_compare(with_it, starting) > 0)
            starting = with_it;
    }
    return (PodTotal){quantity_compare(starting, running) > 0 ? starting : running, largest};
}
