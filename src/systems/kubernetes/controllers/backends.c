/* Routing that led to a Service before the change, and leads nowhere after it. */
#include "doc/gather.h"
#include "generated/catalogue/lifecycle.h"
#include "generated/facts/references.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"

static bool serves(Node service, Node port, const char *numbered)
{
    if (!node_exists(port))
        return node_exists(service);
    Node ports = node_get(service, "/spec/ports");
    return node_exists(node_find(ports, node_is_string(port) ? "name" : numbered, node_text(port)));
}

static Node port_of(Node facts, Node router, Node backend)
{
    EACH_ITEM (path, node_get(facts, "/ports"))
        if (node_has(backend, node_text(path)))
            return node_get(backend, node_text(path));
    return node_has(facts, "/sharedPort") ? node_get(router, node_text_at(facts, "/sharedPort"))
                                          : NO_NODE;
}

static void check_backend(Cluster *cluster, const Object *router, Node facts, Node backend)
{
    Node name = node_get(backend, "/name"), port = port_of(facts, router->stored, backend);
    const Object *service = cluster_recall(cluster, "Service", router->id.ns, node_text(name));
    const char *numbered = node_text_at(facts, "/numbered");
    if (!service || !serves(service->before, port, numbered) ||
        serves(service->stored, port, numbered))
        return;
    if (is_removed(service)) {
        cluster_report(cluster, router, RULE_LIFECYCLE_BACKEND_REMOVED, name,
                       "routes to Service %s, which this change removes", service->id.name);
        return;
    }
    Finding *finding = cluster_report(cluster, router, RULE_LIFECYCLE_BACKEND_REMOVED, port,
                                      "routes to port %s of Service %s, which this change removes",
                                      node_text(port), service->id.name);
    finding_add_cause(finding, object_edit_below(service, "/spec/ports"), "the Service's ports");
}

static bool may_have_lost_a_port(Cluster *cluster, const Object *service)
{
    (void)cluster;
    return node_exists(service->before) &&
           (is_removed(service) || !node_equal(node_get(service->before, "/spec/ports"),
                                               node_get(service->stored, "/spec/ports")));
}

static void review(Cluster *cluster, Objects services)
{
    EACH (ns, namespaces_of(cluster, services, may_have_lost_a_port))
        EACH_MEMBER (kind, facts, node_get(facts_references(), "/backends"))
            EACH (router, cluster_list(cluster, kind, ns))
                EACH_ITEM (path, node_get(facts, "/at"))
                    EACH (backend,
                          node_gather(cluster_arena(cluster), router->stored, node_text(path)))
                        check_backend(cluster, router, facts, backend);
}

const Controller backend_controller = {
    .name = "backends", .step = STEP_REVIEW, .kinds = KINDS("Service"), .reconcile_all = review};
