/* A node port belongs to one Service in the whole cluster. */
#include "base/map.h"
#include "generated/catalogue/admission.h"
#include "systems/kubernetes/admission/admission.h"

/* Filled when a Service first asks for a new number, and kept up from then on. */
typedef struct {
    bool filled;
    Map holders; /* number: the Object that last took it */
} Allocations;

static Allocations *allocations_of(Cluster *cluster)
{
    return cluster_state(cluster, &node_port_stage, sizeof(Allocations));
}

static Nodes node_ports_of(Arena *arena, Node service)
{
    Node spec = node_member(service, "spec");
    Nodes numbers = {0};

    if (!TEXT_IS_ONE_OF(node_text_at(spec, "/type"), "NodePort", "LoadBalancer"))
        return numbers;
    EACH_ITEM (port, node_member(spec, "ports"))
        if (node_type(node_member(port, "nodePort")) == NODE_INT)
            PUSH(arena, &numbers, node_member(port, "nodePort"));
    if (node_type(node_member(spec, "healthCheckNodePort")) == NODE_INT)
        PUSH(arena, &numbers, node_member(spec, "healthCheckNodePort"));
    return numbers;
}

static Node find_node_port(Arena *arena, Node service, Node number)
{
    EACH (held, node_ports_of(arena, service))
        if (node_equal(held, number))
            return held;
    return NO_NODE;
}

static void take_ports(Request *req, const Object *holder, Node service)
{
    Arena *lasting = cluster_arena(req->cluster);
    EACH (number, node_ports_of(req->arena, service))
        map_put(lasting, &allocations_of(req->cluster)->holders,
                text_copy(lasting, node_text(number)), holder);
}

static const Object *holder_of(Request *req, Node number)
{
    Allocations *allocations = allocations_of(req->cluster);
    if (!allocations->filled) {
        allocations->filled = true;
        EACH (ns, cluster_namespaces(req->cluster))
            EACH (service, cluster_list(req->cluster, "Service", ns))
                take_ports(req, service, service->stored);
    }
    return map_get(&allocations->holders, node_text(number));
}

/* One that this change edits may give its number up first, as the order of files decides. */
static bool may_release(Request *req, const Object *holder, Node number)
{
    return node_exists(holder->manifest) &&
           node_exists(find_node_port(req->arena, holder->old_manifest, number)) &&
           !node_exists(find_node_port(req->arena, holder->manifest, number));
}

static void admit_node_ports(Request *req, Node service)
{
    EACH (number, node_ports_of(req->arena, service)) {
        if (node_exists(find_node_port(req->arena, req->old, number)))
            continue;
        const Object *holder = holder_of(req, number);
        Node held = holder ? find_node_port(req->arena, holder->stored, number) : NO_NODE;
        if (!node_exists(held) || may_release(req, holder, number))
            continue;
        Finding *finding =
            request_deny(req, RULE_ADMISSION_NODE_PORT_TAKEN, number, "%s already has node port %s",
                         identity_text(req->arena, holder->id), node_text(number));
        finding_relate(finding, held, "taken here");
        if (!node_exists(holder->manifest) && node_exists(holder->old_manifest))
            finding_fix(finding, "remove the old Service in an earlier change: pruning comes last");
    }
}

static void record_node_ports(Request *req, Node service)
{
    if (allocations_of(req->cluster)->filled)
        take_ports(req, cluster_recall(req->cluster, "Service", req->id.ns, req->id.name), service);
}

const Stage node_port_stage = {.name = "node-ports",
                               .phase = PHASE_ADMIT,
                               .kinds = KINDS("Service"),
                               .on = ON_WRITE,
                               .validate = admit_node_ports,
                               .commit = record_node_ports};
