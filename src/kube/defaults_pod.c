#include "kube/defaults.h"

#include "doc/edit.h"
#include "kube/image.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "kube/quantity.h"

/* From this release on, only Pods get host ports from hostNetwork; before, templates too. */
enum { HOST_PORTS_ON_PODS_ONLY = 28 };

static Node default_pull_policy(Arena *arena, Node parent, const char *key, Node image)
{
    static const Value always = {.text = "Always", .length = 6, .type = NODE_STRING};
    static const Value cached = {.text = "IfNotPresent", .length = 12, .type = NODE_STRING};
    if (node_exists(node_member(parent, key)))
        return parent;
    return node_put(arena, parent, key,
                    node_of(image_means_latest(arena, node_text(image)) ? &always : &cached));
}

Node default_container(Arena *arena, int release, Node value)
{
    (void)release;
    return default_pull_policy(arena, value, "imagePullPolicy", node_member(value, "image"));
}

Node default_image_volume(Arena *arena, int release, Node value)
{
    (void)release;
    return default_pull_policy(arena, value, "pullPolicy", node_member(value, "reference"));
}

Node default_volume(Arena *arena, int release, Node value)
{
    (void)release;
    bool has_source = node_count(value) > node_exists(node_member(value, "name"));
    return has_source ? value : node_put(arena, value, "emptyDir", node_empty_map());
}

/* Returns `spec` with `edit` applied to each container and init container. */
static Node edit_containers(Arena *arena, Node spec, Node (*edit)(Arena *, Node container))
{
    static const char *const lists[] = {"initContainers", "containers"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Editor editor = editor_new(arena, node_member(spec, lists[i]));
        EACH_ITEM (container, editor.from)
            editor_set(&editor, container_at.index, edit(arena, container));
        if (editor.changed)
            spec = node_put(arena, spec, lists[i], editor_finish_decoded(&editor));
    }
    return spec;
}

static Node add_host_ports(Arena *arena, Node container)
{
    Editor ports = editor_new(arena, node_member(container, "ports"));
    EACH_ITEM (port, ports.from)
        editor_set(&ports, port_at.index, default_from(arena, port, "/hostPort", "/containerPort"));
    return node_put(arena, container, "ports", editor_finish_decoded(&ports));
}

static Node default_host_ports(Arena *arena, Node spec)
{
    return node_is_true(node_member(spec, "hostNetwork"))
               ? edit_containers(arena, spec, add_host_ports)
               : spec;
}

Node default_pod_spec(Arena *arena, int release, Node value)
{
    /* The server stores one name, and prints it under both keys. */
    Node name = node_member(value, "serviceAccountName");
    if (!node_exists(name))
        value = default_from(arena, value, "/serviceAccountName", "/serviceAccount");
    else if (!node_equal(name, node_member(value, "serviceAccount")))
        value = node_put(arena, value, "serviceAccount", node_unplaced(arena, name));
    return release < HOST_PORTS_ON_PODS_ONLY ? default_host_ports(arena, value) : value;
}

static Node request_limits(Arena *arena, Node container)
{
    return default_members(arena, container, "/resources/requests",
                           node_get(container, "/resources/limits"));
}

/* The most that the containers ask for at one time; empty where none asks. */
static Node containers_request(Arena *arena, Node spec, const char *resource)
{
    PodTotal total = pod_total(spec, "requests", resource);
    return node_exists(total.largest) ? node_from_text(arena, quantity_text(arena, total.amount))
                                      : NO_NODE;
}

Node default_pod_requests(Arena *arena, Node spec)
{
    spec = node_set_default(arena, spec, "/resources/requests/cpu",
                            containers_request(arena, spec, "cpu"));
    spec = node_set_default(arena, spec, "/resources/requests/memory",
                            containers_request(arena, spec, "memory"));
    return request_limits(arena, spec);
}

/* Only where every container has a limit of its own. */
static Node default_pod_limit(Arena *arena, Node spec, const char *resource)
{
    Node request = stated_amount(spec, "requests", resource);
    if (!node_exists(request) || node_exists(stated_amount(spec, "limits", resource)))
        return spec;
    EACH_CONTAINER (container, spec)
        if (!node_exists(stated_amount(container, "limits", resource)))
            return spec;
    Quantity total = pod_total(spec, "limits", resource).amount;
    Quantity limit =
        quantity_compare(quantity_of(request), total) > 0 ? quantity_of(request) : total;
    return node_set_text(arena, spec, text_concat(arena, "/resources/limits/", resource, ""),
                         quantity_text(arena, limit));
}

Node default_pod_resources(Arena *arena, Node spec)
{
    if (!node_has(spec, "/resources/limits") && !node_has(spec, "/resources/requests"))
        return spec;
    return default_pod_limit(
        arena, default_pod_limit(arena, default_pod_requests(arena, spec), "cpu"), "memory");
}

Node default_pod(Arena *arena, int release, Node value)
{
    (void)release;
    Node spec = node_member(value, "spec");
    if (!node_is_map(spec))
        return value;
    spec = edit_containers(arena, spec, request_limits);
    spec = node_set_default(arena, spec, "/enableServiceLinks", node_from_bool(true));
    return node_put(arena, value, "spec", default_host_ports(arena, spec));
}
