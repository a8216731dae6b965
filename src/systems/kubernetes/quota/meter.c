#include "systems/kubernetes/quota/meter.h"

#include "generated/facts/quota_counts.h"
#include "kube/kind.h"
#include "kube/pod_total.h"

static const char class_infix[] = ".storageclass.storage.k8s.io/";

static bool is_finished(Node pod)
{
    return TEXT_IS_ONE_OF(node_text_at(pod, "/status/phase"), "Succeeded", "Failed");
}

static bool is_in_class(const Meter *meter, Node claim)
{
    if (!meter->storage_class)
        return true;
    Node legacy = node_get(claim, "/metadata/annotations/volume.beta.kubernetes.io~1storage-class");
    return node_is(node_exists(legacy) ? legacy : node_get(claim, "/spec/storageClassName"),
                   meter->storage_class);
}

static Quantity count(const Meter *meter, Node object)
{
    return quantity_from_int(is_in_class(meter, object));
}

static Quantity count_running_pod(const Meter *meter, Node pod)
{
    return is_finished(pod) ? (Quantity){0} : count(meter, pod);
}

static Quantity pod_amount(const Meter *meter, Node pod)
{
    if (is_finished(pod))
        return (Quantity){0};
    Node spec = node_get(pod, "/spec");
    Quantity total = pod_total(spec, meter->side, meter->resource).amount;
    Node overhead = node_member(node_get(spec, "/overhead"), meter->resource);
    if (node_exists(overhead) && (quantity_sign(total) || text_equal(meter->side, "requests")))
        total = quantity_add(total, quantity_of(overhead));
    return total;
}

static Quantity storage(const Meter *meter, Node claim)
{
    if (!is_in_class(meter, claim))
        return (Quantity){0};
    Quantity asked = quantity_of(node_get(claim, "/spec/resources/requests/storage"));
    return quantity_is_whole(asked) ? asked : quantity_from_int(quantity_units(asked));
}

static Quantity load_balancer(const Meter *meter, Node service)
{
    return node_is(node_get(service, "/spec/type"), "LoadBalancer") ? count(meter, service)
                                                                    : (Quantity){0};
}

static Quantity node_ports(const Meter *meter, Node service)
{
    int64_t ports = 0;
    bool allocates = !node_is_false(node_get(service, "/spec/allocateLoadBalancerNodePorts"));
    if (TEXT_IS_ONE_OF(node_text_at(service, "/spec/type"), "NodePort", "LoadBalancer"))
        EACH_ITEM (port, node_get(service, "/spec/ports"))
            ports += allocates || node_has(port, "/nodePort");
    return quantity_times(count(meter, service), ports);
}

static Meter count_meter(Arena *arena, const char *plural_and_group)
{
    size_t length = strcspn(plural_and_group, ".");
    return (Meter){.measure = count,
                   .plural = text_slice(arena, plural_and_group, length),
                   .group = plural_and_group + length};
}

static Meter pod_meter(const char *name)
{
    bool limits = text_starts_with(name, "limits."), requests = text_starts_with(name, "requests.");
    const char *resource = limits || requests ? strchr(name, '.') + 1 : name;
    bool enforced = TEXT_IS_ONE_OF(resource, "cpu", "memory", "ephemeral-storage") ||
                    (!limits && text_starts_with(resource, "hugepages-")) ||
                    (requests && strchr(resource, '/') && !strstr(resource, "kubernetes.io/")) ||
                    (requests && text_starts_with(resource, "deviceclass.resource.kubernetes.io/"));
    if (!enforced)
        return (Meter){0};
    return (Meter){.measure = pod_amount,
                   .kind = "Pod",
                   .side = limits ? "limits" : "requests",
                   .resource = resource};
}

Meter meter_for(Arena *arena, const char *resource)
{
    const char *infix = strstr(resource, class_infix);
    if (infix) {
        Meter meter = meter_for(arena, infix + strlen(class_infix));
        meter.storage_class = text_slice(arena, resource, (size_t)(infix - resource));
        return meter.kind && text_equal(meter.kind, "PersistentVolumeClaim") ? meter : (Meter){0};
    }
    if (text_starts_with(resource, "count/"))
        return count_meter(arena, resource + strlen("count/"));
    if (text_equal(resource, "pods"))
        return (Meter){.measure = count_running_pod, .kind = "Pod"};
    if (text_equal(resource, "requests.storage"))
        return (Meter){.measure = storage, .kind = "PersistentVolumeClaim"};
    if (text_equal(resource, "services.loadbalancers"))
        return (Meter){.measure = load_balancer, .kind = "Service"};
    if (text_equal(resource, "services.nodeports"))
        return (Meter){.measure = node_ports, .kind = "Service"};
    Node counted = node_member(facts_quota_counts(), resource);
    if (node_exists(counted))
        return (Meter){.measure = count, .kind = node_text(counted)};
    return pod_meter(resource);
}

static bool has_plural(const Meter *meter, Cluster *cluster, const char *kind, size_t name_length)
{
    const char *known = kind_plural(kind);
    if (known)
        return text_equal(known, meter->plural);
    Arena *arena = cluster_arena(cluster);
    const char *name = text_slice(arena, kind, name_length);
    Node crd = cluster_get(cluster, "CustomResourceDefinition.apiextensions.k8s.io", "",
                           text_concat(arena, meter->plural, meter->group, ""));
    if (node_exists(crd))
        return node_is(node_get(crd, "/spec/names/kind"), name);
    return text_equal(text_concat(arena, text_lower(arena, name), "s", ""), meter->plural);
}

bool meter_measures(Meter *meter, Cluster *cluster, const char *kind)
{
    if (meter->kind || !meter->measure)
        return meter->kind && text_equal(meter->kind, kind);
    size_t name_length = strcspn(kind, ".");
    if (text_equal(kind + name_length, meter->group) &&
        has_plural(meter, cluster, kind, name_length))
        meter->kind = kind;
    return meter->kind != NULL;
}

Node meter_source(const Meter *meter, Node object)
{
    if (meter->measure == storage)
        return node_get(object, "/spec/resources/requests/storage");
    if (meter->measure == node_ports || meter->measure == load_balancer)
        return node_get(object, "/spec/type");
    if (meter->side) {
        Node largest = pod_total(node_get(object, "/spec"), meter->side, meter->resource).largest;
        if (node_exists(largest))
            return largest;
    }
    return node_get(object, "/metadata/name");
}
