#include "systems/openshift/route_hosts.h"

#include "base/map.h"
#include "generated/catalogue/openshift.h"

static const char route_kind[] = "Route.route.openshift.io";

static bool claims_anew(const Object *route)
{
    Node host = node_get(route->stored, "/spec/host");
    return route->change && *node_text(host) && !is_variable(host) &&
           (!node_equal(host, node_get(route->before, "/spec/host")) ||
            !node_equal(node_get(route->stored, "/spec/path"),
                        node_get(route->before, "/spec/path")));
}

/* By host, those that held it before the change first. */
static Map routes_by_host(Cluster *cluster)
{
    Arena *arena = cluster_arena(cluster);
    Map hosts = {0};
    Strings namespaces = cluster_namespaces_with(cluster, route_kind);
    for (int is_new = 0; is_new <= 1; is_new++)
        EACH (ns, namespaces)
            EACH (route, cluster_list(cluster, route_kind, ns))
                if (claims_anew(route) == is_new) {
                    Objects *routes = map_ensure(
                        arena, &hosts, node_text_at(route->stored, "/spec/host"), sizeof(Objects));
                    PUSH(arena, routes, route);
                }
    return hosts;
}

static bool shares_hosts(Cluster *cluster)
{
    EACH (router,
          cluster_manifests_of(cluster, "IngressController.operator.openshift.io", (Strings){0}))
        if (node_is(node_get(router->object, "/spec/routeAdmission/namespaceOwnership"),
                    "InterNamespaceAllowed"))
            return true;
    return false;
}

/* By default a host belongs to one namespace, and within it each path to one Route. */
static void check_route(Cluster *cluster, const Object *route, const Objects *rivals)
{
    Node host = node_get(route->stored, "/spec/host");
    EACH (rival, *rivals) {
        bool has_same_path = node_is(node_get(rival->stored, "/spec/path"),
                                     node_text_at(route->stored, "/spec/path"));
        if (rival == route)
            return;
        if (!has_same_path && (text_equal(rival->id.ns, route->id.ns) || shares_hosts(cluster)))
            continue;
        Finding *finding =
            cluster_report(cluster, route, RULE_OPENSHIFT_HOST_TAKEN, host,
                           "is admitted, but the router rejects it: %s has the host %s%s",
                           identity_text(cluster_arena(cluster), rival->id), node_text(host),
                           has_same_path ? " and the same path" : "");
        finding_relate(finding, node_get(rival->stored, "/spec/host"), "the other Route");
        return;
    }
}

static void review(Cluster *cluster, Objects routes)
{
    Map hosts = {0};
    EACH (route, routes) {
        if (!claims_anew(route))
            continue;
        hosts = hosts.entries.count ? hosts : routes_by_host(cluster);
        const Objects *rivals = map_get(&hosts, node_text_at(route->stored, "/spec/host"));
        if (rivals)
            check_route(cluster, route, rivals);
    }
}

const Controller route_host_controller = {
    .name = "router", .step = STEP_REVIEW, .kinds = KINDS(route_kind), .reconcile_all = review};
