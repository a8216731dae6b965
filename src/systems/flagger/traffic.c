/* The three Services of a Canary, and its Ingress. The objects of meshes are not modelled. */
#include "doc/edit.h"
#include "systems/flagger/canary.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/dependents.h"
#include "systems/kubernetes/owners.h"

static Node port_entry(Arena *arena, Node name, Node port, Node target)
{
    Builder entry = builder_new(arena, port);
    builder_put(&entry, "name", name);
    builder_put(&entry, "protocol", node_from_text(arena, "TCP"));
    builder_put(&entry, "port", port);
    builder_put(&entry, "targetPort", target);
    return builder_map(&entry);
}

static Node with_discovered_ports(const Canary *canary, Node ports, Node main)
{
    Arena *arena = canary->arena;
    EACH_ITEM (container, node_get(canary->target->stored, "/spec/template/spec/containers")) {
        const char *owner = node_text_at(container, "/name");
        if (TEXT_IS_ONE_OF(owner, "istio-proxy", "envoy"))
            continue;
        EACH_ITEM (port, node_member(container, "ports")) {
            Node name = node_member(port, "name"), number = node_member(port, "containerPort");
            if (node_equal(node_is_string(main) ? name : number, main))
                continue;
            if (!node_is_set(name))
                name =
                    node_from_text(arena, text_format(arena, "tcp-%s-%zu", owner, port_at.index));
            ports = node_append(arena, ports, port_entry(arena, name, number, number));
        }
    }
    return ports;
}

static Node ports_of(const Canary *canary, Node held)
{
    Arena *arena = canary->arena;
    Node service = node_member(canary->spec, "service"), port = node_member(service, "port");
    Node name = node_member(service, "portName"), target = node_member(service, "targetPort");
    if (!node_is_set(port))
        port = node_placed(arena, node_from_int(arena, 0), node_of(port.nearest));
    target = node_is_set(target) && !node_is(target, "0") ? target : port;
    Node main =
        port_entry(arena, *node_text(name) ? name : node_from_text(arena, "http"), port, target);
    Node ports = node_append(
        arena, NO_NODE, node_put(arena, main, "appProtocol", node_member(service, "appProtocol")));
    if (canary->target && node_is_true(node_member(service, "portDiscovery")))
        ports = with_discovered_ports(canary, ports, target);
    EACH_ITEM (each, ports) {
        Node old = node_find(node_get(held, "/spec/ports"), "name", node_text_at(each, "/name"));
        ports = node_put_at(arena, ports, each_at.index,
                            node_put(arena, each, "nodePort", node_member(old, "nodePort")));
    }
    return ports;
}

/* Flagger lists discovered ports in no fixed order. */
static bool has_same_items(Node a, Node b)
{
    EACH_ITEM (item, a)
        if (!node_equal(item, node_find(b, "name", node_text_at(item, "/name"))))
            return false;
    return node_count(a) == node_count(b);
}

static Node selector_of(const Canary *canary, bool of_primary)
{
    Arena *arena = canary->arena;
    if (!canary->label)
        return node_put(arena, NO_NODE, "app",
                        node_flagged(arena, node_from_text(arena, "unknown"), VALUE_UNKNOWN));
    return node_put(arena, NO_NODE, canary->label,
                    of_primary ? canary_primary_name(canary, canary->value) : canary->value);
}

/* Flagger tells Flux to leave each Service and Ingress alone that it writes. */
static Node hidden_from_flux(Arena *arena, Node object)
{
    object = node_set_text(
        arena, object, "/metadata/annotations/kustomize.toolkit.fluxcd.io~1reconcile", "disabled");
    return node_set_text(
        arena, object, "/metadata/annotations/helm.toolkit.fluxcd.io~1driftDetection", "disabled");
}

/* `role` is the member of spec.service that holds its labels and annotations. */
static Node with_metadata(const Canary *canary, Node service, const char *role)
{
    Arena *arena = canary->arena;
    Node given = node_member(node_member(canary->spec, "service"), role);
    Node labels =
        node_put(arena, node_member(given, "labels"), canary->label ? canary->label : "app",
                 node_get(service, "/metadata/name"));
    service = node_set(arena, service, "/metadata/labels", labels);
    return hidden_from_flux(arena, node_set(arena, service, "/metadata/annotations",
                                            node_member(given, "annotations")));
}

static Node new_service(const Canary *canary, const char *name)
{
    Arena *arena = canary->arena;
    Node given = node_member(canary->spec, "service");
    Node service = dependent_new(arena, canary->object, "v1", "Service", name);
    if (node_is_true(node_member(given, "headless")))
        service = node_set_text(arena, service, "/spec/clusterIP", "None");
    return node_set(arena, service, "/spec/trafficDistribution",
                    node_member(given, "trafficDistribution"));
}

static bool write_service(const Canary *canary, const char *suffix, const char *role,
                          bool of_primary)
{
    Arena *arena = canary->arena;
    const char *name = text_concat(arena, canary->service, suffix, "");
    Node held = cluster_get(canary->cluster, "Service", canary->object->id.ns, name);
    Node service = node_exists(held) ? held : new_service(canary, name);
    Node ports = ports_of(canary, held);
    if (!has_same_items(ports, node_get(held, "/spec/ports")))
        service = node_set(arena, service, "/spec/ports", ports);
    if (canary->label || !node_exists(held))
        service = node_set(arena, service, "/spec/selector", selector_of(canary, of_primary));
    if (reference_names(arena, controller_reference(service), canary->object) &&
        (!node_exists(held) || canary->object->change))
        service = with_metadata(canary, service, role);
    return node_equal(service, held) || dependent_write(canary->cluster, canary->object, FLAGGER,
                                                        hidden_from_flux(arena, service));
}

bool canary_write_side_services(const Canary *canary)
{
    return write_service(canary, "-canary", "canary", false) &&
           write_service(canary, "-primary", "primary", true);
}

bool canary_write_main_service(const Canary *canary)
{
    return write_service(canary, "", "apex", true);
}

void canary_restore_main_service(const Canary *canary)
{
    const Object *service =
        cluster_find(canary->cluster, "Service", canary->object->id.ns, canary->service);
    if (!service)
        return;
    Node written = node_get(service->manifest, "/spec/selector");
    rewrite_object(canary->cluster,
                   node_set(canary->arena, service->stored, "/spec/selector",
                            node_is_set(written) ? written : selector_of(canary, false)),
                   FLAGGER, canary->object, true);
}

bool canary_routes_by_ingress(const Canary *canary)
{
    return node_is(node_member(canary->spec, "provider"), "nginx");
}

void canary_write_ingress(const Canary *canary)
{
    static const char backend[] = "/backend/service/name";
    Arena *arena = canary->arena;
    const char *name = node_text_at(canary->spec, "/ingressRef/name");
    Node original =
        cluster_get(canary->cluster, "Ingress.networking.k8s.io", canary->object->id.ns, name);
    if (!node_exists(original))
        return;
    Node spec = node_member(original, "spec");
    EACH_ITEM (rule, node_member(spec, "rules"))
        EACH_ITEM (path, node_get(rule, "/http/paths"))
            if (node_is(node_get(path, backend), canary->service))
                spec = node_set_text(arena, spec,
                                     text_format(arena, "/rules/%zu/http/paths/%zu%s",
                                                 rule_at.index, path_at.index, backend),
                                     text_concat(arena, canary->service, "-canary", ""));
    Node annotations = canary_copied_metadata(arena, node_get(original, "/metadata/annotations"));
    annotations = node_put(arena, annotations, "nginx.ingress.kubernetes.io/canary",
                           node_from_text(arena, "true"));
    annotations = node_put(arena, annotations, "nginx.ingress.kubernetes.io/canary-weight",
                           node_from_text(arena, "0"));
    Node ingress = dependent_new(arena, canary->object, "networking.k8s.io/v1", "Ingress",
                                 text_concat(arena, name, "-canary", ""));
    ingress = node_set(arena, ingress, "/metadata/labels", node_get(original, "/metadata/labels"));
    ingress = node_set(arena, ingress, "/metadata/annotations", annotations);
    ingress = hidden_from_flux(arena, ingress);
    dependent_write_spec(canary->cluster, canary->object, FLAGGER,
                         node_put(arena, ingress, "spec", spec));
}
