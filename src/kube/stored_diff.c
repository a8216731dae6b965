#include "kube/stored_diff.h"

#include "doc/edit.h"

static Node without_server_fields(Arena *arena, Node object)
{
    static const char *const paths[] = {
        "/status", "/metadata/managedFields", "/metadata/generation", "/metadata/resourceVersion",
        "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (node_exists(node_get(object, paths[i])))
            object = node_remove(arena, object, paths[i]);
    Node annotations = node_get(object, "/metadata/annotations");
    return node_exists(annotations) && !node_count(annotations)
               ? node_remove(arena, object, "/metadata/annotations")
               : object;
}

static Node service_as_read(Arena *arena, Node spec)
{
    Node unknown = node_from_text(arena, "(allocated by the server)"),
         type = node_member(spec, "type");
    if (node_is(type, "ExternalName"))
        return node_put(arena, spec, "internalTrafficPolicy", NO_NODE);
    Node address = node_has(spec, "/clusterIP") ? node_member(spec, "clusterIP") : unknown;
    spec = node_set_default(arena, spec, "/clusterIP", address);
    spec = node_set_default(arena, spec, "/clusterIPs", node_append(arena, NO_NODE, address));
    spec = node_set_default(arena, spec, "/ipFamilies", node_append(arena, NO_NODE, unknown));
    bool is_balanced = node_is(type, "LoadBalancer");
    if (is_balanced && node_is(node_member(spec, "externalTrafficPolicy"), "Local"))
        spec = node_set_default(arena, spec, "/healthCheckNodePort", unknown);
    if (!node_is(type, "NodePort") &&
        !(is_balanced && !node_is_false(node_member(spec, "allocateLoadBalancerNodePorts"))))
        return spec;
    Editor ports = editor_new(arena, node_member(spec, "ports"));
    EACH_ITEM (port, ports.from)
        editor_set(&ports, port_at.index, node_set_default(arena, port, "/nodePort", unknown));
    return node_put(arena, spec, "ports", editor_finish(&ports));
}

/* The server ignores a write to it. */
static Node without_deprecated_topology(Arena *arena, Node endpoints)
{
    Editor result = editor_new(arena, endpoints);
    EACH_ITEM (endpoint, endpoints)
        editor_set(&result, endpoint_at.index,
                   node_put(arena, endpoint, "deprecatedTopology", NO_NODE));
    return editor_finish(&result);
}

static Node as_read(Arena *arena, Node object)
{
    if (node_is(node_member(object, "apiVersion"), "discovery.k8s.io/v1"))
        object = node_put(arena, object, "endpoints",
                          without_deprecated_topology(arena, node_member(object, "endpoints")));
    if (node_is(node_member(object, "apiVersion"), "v1") &&
        node_is(node_member(object, "kind"), "Service"))
        object =
            node_put(arena, object, "spec", service_as_read(arena, node_member(object, "spec")));
    return without_server_fields(arena, object);
}

FieldDiffs diff_stored(Arena *arena, Node before, Node after)
{
    return diff_fields(arena, as_read(arena, before), as_read(arena, after));
}
