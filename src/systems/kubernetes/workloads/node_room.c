#include "systems/kubernetes/workloads/node_room.h"

#include "base/map.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "systems/kubernetes/controllers/labels.h"

Quantity scheduled_amount(Node pod_spec, const char *resource)
{
    if (text_equal(resource, "pods"))
        return quantity_from_int(1);
    return quantity_add(pod_total(pod_spec, "requests", resource).amount,
                        quantity_of(node_member(node_member(pod_spec, "overhead"), resource)));
}

static void add_requested(Arena *arena, Strings *resources, Node holder)
{
    EACH_MEMBER (resource, amount, node_get(holder, "/resources/requests"))
        if (quantity_sign(quantity_of(amount)) > 0 && !node_has_flag(amount, VALUE_UNKNOWN))
            strings_add_once(arena, resources, resource);
}

Strings scheduled_resources(Arena *arena, Node pod_spec)
{
    Strings resources = {0};
    add_requested(arena, &resources, pod_spec);
    EACH_CONTAINER (container, pod_spec)
        add_requested(arena, &resources, container);
    PUSH(arena, &resources, "pods");
    return resources;
}

static bool is_any_address(Node port)
{
    return TEXT_IS_ONE_OF(node_text_at(port, "/hostIP"), "", "0.0.0.0");
}

static bool takes_port(Node pod_spec, Node wanted)
{
    EACH_ITEM (container, node_member(pod_spec, "containers"))
        EACH_ITEM (port, node_member(container, "ports"))
            if (node_equal(node_get(port, "/hostPort"), node_get(wanted, "/hostPort")) &&
                node_equal(node_get(port, "/protocol"), node_get(wanted, "/protocol")) &&
                (is_any_address(port) || is_any_address(wanted) ||
                 node_equal(node_get(port, "/hostIP"), node_get(wanted, "/hostIP"))))
                return true;
    return false;
}

Node shared_host_port(Node pod_spec, Node other_spec)
{
    EACH_ITEM (container, node_member(pod_spec, "containers"))
        EACH_ITEM (port, node_member(container, "ports"))
            if (node_int(node_get(port, "/hostPort"), 0) > 0 && takes_port(other_spec, port))
                return node_get(port, "/hostPort");
    return NO_NODE;
}

static Objects pods_on(Cluster *cluster, const char *node)
{
    static const char key = 0;
    struct {
        bool is_filled;
        Map by_node;
    } *index = cluster_state(cluster, &key, sizeof(*index));
    Arena *arena = cluster_arena(cluster);
    EACH (ns, index->is_filled ? (Strings){0} : cluster_namespaces_with(cluster, "Pod"))
        EACH (pod, cluster_list(cluster, "Pod", ns))
            if (!TEXT_IS_ONE_OF(node_text_at(pod->live, "/status/phase"), "Succeeded", "Failed") &&
                !node_has(pod->live, "/metadata/deletionTimestamp")) {
                Objects *pods =
                    map_ensure(arena, &index->by_node, node_text_at(pod->live, "/spec/nodeName"),
                               sizeof(Objects));
                PUSH(arena, pods, pod);
            }
    index->is_filled = true;
    const Objects *pods = map_get(&index->by_node, node);
    return pods ? *pods : (Objects){0};
}

static bool is_pod_of(const Object *workload, const Object *pod)
{
    return text_equal(pod->id.ns, workload->id.ns) &&
           workload_selects(workload->before, node_get(pod->live, "/metadata/labels"));
}

/* The pods of another workload that this change edits or removes may well give their room up. */
static bool may_leave(Cluster *cluster, const Object *pod)
{
    static const char key = 0;
    struct {
        bool is_filled;
        Map by_namespace;
    } *edited = cluster_state(cluster, &key, sizeof(*edited));
    Arena *arena = cluster_arena(cluster);
    EACH (object, edited->is_filled ? (Objects){0} : cluster_edits(cluster))
        if (workload_kind(cluster, object->id.group_kind) &&
            !node_equal(node_get(object->before, "/spec"), node_get(object->stored, "/spec"))) {
            Objects *workloads =
                map_ensure(arena, &edited->by_namespace, object->id.ns, sizeof(Objects));
            PUSH(arena, workloads, object);
        }
    edited->is_filled = true;
    const Objects *workloads = map_get(&edited->by_namespace, pod->id.ns);
    EACH (workload, workloads ? *workloads : (Objects){0})
        if (is_pod_of(workload, pod))
            return true;
    return false;
}

static Quantity less_pods(Quantity amount, Nodes specs, const char *resource)
{
    EACH (spec, specs)
        amount = quantity_subtract(amount, scheduled_amount(spec, resource));
    return amount;
}

static int64_t room_for_ports(Node pod_spec, Nodes others)
{
    EACH (other, others)
        if (node_exists(shared_host_port(pod_spec, other)))
            return 0;
    return node_exists(shared_host_port(pod_spec, pod_spec)) ? 1 : ALL_PODS;
}

NodeRoom node_room(Workload *workload, Node pod_spec, const Object *node)
{
    Cluster *cluster = workload->cluster;
    Arena *arena = cluster_arena(cluster);
    int64_t priority = node_int(node_member(pod_spec, "priority"),
                                node_has(pod_spec, "/priorityClassName") ? INT32_MAX : 0);
    Nodes own = {0}, others = {0};
    EACH (pod, pods_on(cluster, node->id.name)) {
        Node spec = node_member(pod->live, "spec");
        if (is_pod_of(workload->object, pod))
            PUSH(arena, &own, spec);
        else if (node_int(node_member(spec, "priority"), 0) >= priority && !may_leave(cluster, pod))
            PUSH(arena, &others, spec);
    }
    NodeRoom room = {.alone = room_for_ports(pod_spec, others), .own = (int64_t)own.count};
    room.beside_own = least(room.alone, room_for_ports(pod_spec, own));
    Node allocatable =
        node_get(node_exists(node->live) ? node->live : node->manifest, "/status/allocatable");
    EACH (resource, node_count(allocatable) ? scheduled_resources(arena, pod_spec) : (Strings){0}) {
        /* A Node lists the extended resources that it has, but may be written without the usual
         * ones. */
        Node limit = node_member(allocatable, resource);
        if (!node_exists(limit) && !strchr(resource, '/'))
            continue;
        Quantity each = scheduled_amount(pod_spec, resource),
                 free = less_pods(quantity_of(limit), others, resource);
        if (quantity_sign(each) <= 0)
            continue;
        room.beside_own = least(
            room.beside_own, quantity_times_into(less_pods(free, own, resource), each, ALL_PODS));
        if (quantity_times_into(free, each, ALL_PODS) < room.alone) {
            room.alone = quantity_times_into(free, each, ALL_PODS);
            room.scarce = resource;
            room.free = quantity_sign(free) > 0 ? free : (Quantity){0};
        }
    }
    return room;
}
