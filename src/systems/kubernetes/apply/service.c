/* An updated Service keeps what was allocated to it, and sheds what its new type has no use for. */
#include "doc/edit.h"
#include "systems/kubernetes/apply/stages.h"

static bool has_type(Node spec, const char *type)
{
    return node_is(node_member(spec, "type"), type);
}

static bool has_address(Node spec)
{
    return !has_type(spec, "ExternalName");
}

static bool is_balanced(Node spec)
{
    return has_type(spec, "LoadBalancer");
}

static bool has_node_ports(Node spec)
{
    return has_type(spec, "NodePort") || is_balanced(spec);
}

static bool is_external(Node spec)
{
    return has_node_ports(spec) || (has_type(spec, "ClusterIP") && node_has(spec, "/externalIPs"));
}

static bool has_health_check(Node spec)
{
    return is_balanced(spec) && node_is(node_member(spec, "externalTrafficPolicy"), "Local");
}

static const struct {
    const char *field;
    bool (*applies)(Node spec);
    bool allocated; /* left out, it keeps its value */
} dependents[] = {
    {"clusterIP", has_address, true},
    {"clusterIPs", has_address, true},
    {"ipFamilies", has_address, true},
    {"ipFamilyPolicy", has_address, true},
    {"internalTrafficPolicy", has_address, false},
    {"healthCheckNodePort", has_health_check, true},
    {"allocateLoadBalancerNodePorts", is_balanced, false},
    {"loadBalancerClass", is_balanced, false},
    {"externalTrafficPolicy", is_external, false},
};

static bool has_node_port(Node ports, Node number)
{
    return node_exists(node_find(ports, "nodePort", node_text(number)));
}

static Node carry_node_ports(Arena *arena, Node old_ports, Node ports, bool keeps)
{
    Editor result = editor_new(arena, ports);
    EACH_ITEM (port, ports) {
        Node number = node_member(port, "nodePort");
        Node before =
            node_member(node_find(old_ports, "name", node_text_at(port, "/name")), "nodePort");
        if (keeps && !node_exists(number) && node_exists(before) && !has_node_port(ports, before))
            port = node_put(arena, port, "nodePort", node_unplaced(arena, before));
        else if (!keeps && node_exists(number) && !has_node_port(old_ports, number))
            return ports; /* a new number is meant, and refused */
        else if (!keeps)
            port = node_put(arena, port, "nodePort", NO_NODE);
        editor_set(&result, port_at.index, port);
    }
    return editor_finish(&result);
}

static Node carry_over(Request *req, Node service)
{
    Node old = node_member(req->old, "spec"), spec = node_member(service, "spec");
    for (size_t i = 0; i < COUNT_OF(dependents); i++) {
        const char *field = dependents[i].field;
        Node before = node_member(old, field), now = node_member(spec, field);
        if (!node_exists(before) || !dependents[i].applies(old))
            continue;
        if (!dependents[i].applies(spec) && node_equal(before, now))
            spec = node_put(req->arena, spec, field, NO_NODE);
        else if (dependents[i].applies(spec) && dependents[i].allocated && !node_exists(now))
            spec = node_put(req->arena, spec, field, node_unplaced(req->arena, before));
    }
    if (has_node_ports(old))
        spec = node_put(req->arena, spec, "ports",
                        carry_node_ports(req->arena, node_member(old, "ports"),
                                         node_member(spec, "ports"), has_node_ports(spec)));
    return node_put(req->arena, service, "spec", spec);
}

const Stage service_carry_over_stage = {.name = "api-server",
                                        .phase = PHASE_DECODE,
                                        .kinds = KINDS("Service"),
                                        .on = ON_UPDATE,
                                        .mutate = carry_over,
                                        .unlisted = true};
