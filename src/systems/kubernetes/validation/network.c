/* Services, endpoints, Ingresses and NetworkPolicies. */
#include "generated/validation/shapes.h"
#include "systems/kubernetes/validation/names.h"

#define SOURCE_RANGES "service.beta.kubernetes.io/load-balancer-source-ranges"
#define INGRESS_CLASS "kubernetes.io/ingress.class"

enum { CLASS_MAY_AGREE_SINCE = 27, TOPOLOGY_MODE_SINCE = 27 };

void check_source_range(Request *req, Node range)
{
    const char *fault = cidr_error(text_trim(req->arena, node_text(range)));
    if (fault)
        field_invalid(req, RULE_API_INVALID_ADDRESS, range, "%s", fault);
    else
        shape_check(req, &shape_PlainCidr, range);
}

void check_external_ips(Request *req, Node addresses)
{
    finding_fix(field_error(req, RULE_API_DEPRECATED_FIELD, addresses,
                            "is deprecated, and some clusters no longer implement it"),
                "use a load balancer, a node port or a Gateway");
}

void check_port_names(Request *req, Node ports)
{
    if (node_count(ports) < 2)
        return;
    EACH_ITEM (port, ports)
        if (node_is_map(port) && !node_has(port, "/name"))
            field_required(req, RULE_API_REQUIRED_FIELD, port, "/name",
                           "is required where there are several ports");
}

/* Two ports share a node port only as the protocols of one port number. */
void check_node_ports(Request *req, Node ports)
{
    Names taken = {0};
    EACH_ITEM (port, ports) {
        Node number = node_member(port, "nodePort");
        Node other =
            node_exists(number) ? names_add(req, &taken, node_text(number), port) : NO_NODE;
        bool may_share =
            !node_equal(node_member(port, "protocol"), node_member(other, "protocol")) &&
            (req->operation == ON_UPDATE ||
             node_equal(node_member(port, "port"), node_member(other, "port")));
        if (node_exists(other) && !may_share)
            finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, number,
                                        node_member(other, "nodePort")),
                        "give each port its own nodePort, or leave it out");
    }
}

static void check_source_ranges_annotation(Request *req, Node ranges, Node type)
{
    const char *text = text_trim(req->arena, node_text(ranges));
    if (!node_is(type, "LoadBalancer") && !holds_unknown(type))
        field_error(req, RULE_API_FORBIDDEN_FIELD, ranges,
                    "is not allowed unless type is LoadBalancer");
    if (!*text)
        return;
    EACH (range, text_split(req->arena, text, ','))
        if (cidr_error(text_trim(req->arena, range)))
            field_invalid(req, RULE_API_INVALID_ADDRESS, ranges,
                          "must be address blocks such as 10.9.8.0/24, with commas between");
}

static const char *family_of(Address address)
{
    return address.bits == 32 ? "IPv4" : "IPv6";
}

static void check_cluster_addresses(Request *req, Node spec)
{
    Node first = node_member(spec, "clusterIP"), all = node_member(spec, "clusterIPs");
    Node families = node_member(spec, "ipFamilies"), policy = node_member(spec, "ipFamilyPolicy");
    Address address;

    if (node_exists(all) && req->operation == ON_CREATE && !node_equal(first, node_at(all, 0)) &&
        !holds_unknown(first))
        finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, node_at(all, 0),
                                  "must be the clusterIP"),
                    "set clusterIP to the same, or remove clusterIPs");
    if (node_count(all) > 1 && node_contains(all, "None"))
        field_error(req, RULE_API_CONFLICTING_FIELDS, all, "cannot hold an address beside None");
    EACH_ITEM (family, families) {
        Node ip = family_at.index ? node_at(all, family_at.index) : first;
        if (address_parse(node_text(ip), &address) && !node_is(family, family_of(address)))
            field_invalid(req, RULE_API_CONFLICTING_FIELDS, family, "the cluster IP %s is %s",
                          node_text(ip), family_of(address));
    }
    if (req->operation == ON_CREATE && (node_count(families) > 1 || node_count(all) > 1) &&
        (!node_exists(policy) || node_is(policy, "SingleStack")) &&
        (node_exists(policy) || !node_is(first, "None") || node_has(spec, "/selector")))
        finding_fix(field_required(req, RULE_API_CONFLICTING_FIELDS, spec, "/ipFamilyPolicy",
                                   "must be PreferDualStack or RequireDualStack for two families"),
                    "set ipFamilyPolicy: PreferDualStack, or keep one family");
}

static void check_topology_annotations(Request *req, Node annotations)
{
    Node mode = node_member(annotations, "service.kubernetes.io/topology-mode");
    Node hints = node_member(annotations, "service.kubernetes.io/topology-aware-hints");
    if (node_exists(mode) && node_exists(hints) && !node_equal(mode, hints) &&
        !holds_unknown(mode) && release_of(req) >= TOPOLOGY_MODE_SINCE)
        finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, hints, "topology-mode is %s",
                                  node_text(mode)),
                    "keep topology-mode alone");
}

void check_one_protocol(Request *req, Node ports)
{
    Node first = node_member(node_at(ports, 0), "protocol");
    EACH_ITEM (port, ports)
        if (!node_equal(node_member(port, "protocol"), first) && !holds_unknown(first))
            finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS,
                                      node_member(port, "protocol"),
                                      "in this release a load balancer has one protocol"),
                        "make a Service for each protocol");
}

void check_service(Request *req, Node service)
{
    Node spec = node_member(service, "spec");
    Node annotations = node_get(service, "/metadata/annotations");
    Node ranges = node_member(annotations, SOURCE_RANGES);

    if (node_exists(ranges) && !node_has(spec, "/loadBalancerSourceRanges"))
        check_source_ranges_annotation(req, ranges, node_member(spec, "type"));
    check_topology_annotations(req, annotations);
    check_cluster_addresses(req, spec);
}

void check_slice_addresses(Request *req, Node slice)
{
    Node type = node_member(slice, "addressType");
    Address address;

    EACH_ITEM (endpoint, node_member(slice, "endpoints")) {
        EACH_ITEM (ip, node_member(endpoint, "addresses")) {
            if (node_is(type, "FQDN")) {
                const char *dot = strchr(node_text(ip), '.');
                if (!dot || !dot[1] || dns_host_error(node_text(ip)))
                    field_invalid(req, RULE_API_INVALID_NAME, ip,
                                  "must be a qualified domain name");
            } else if (address_parse(node_text(ip), &address) && !holds_unknown(type) &&
                       !node_is(type, family_of(address))) {
                field_invalid(req, RULE_API_INVALID_ADDRESS, ip, "the addressType is %s",
                              node_text(type));
            } else {
                shape_check(req, &shape_RoutableIp, ip);
            }
        }
    }
}

void check_ingress_class_annotation(Request *req, Node ingress)
{
    Node annotations = node_get(ingress, "/metadata/annotations");
    Node annotated = node_member(annotations, INGRESS_CLASS);
    Node field = node_get(ingress, "/spec/ingressClassName");

    if (!node_exists(annotated) || req->operation != ON_CREATE || holds_unknown(field))
        return;
    if (!node_exists(field)) {
        if (release_of(req) >= CLASS_MAY_AGREE_SINCE)
            finding_fix(field_invalid_key(req, RULE_API_DEPRECATED_FIELD, annotations,
                                          INGRESS_CLASS, "is deprecated"),
                        "use spec.ingressClassName instead");
    } else if (!node_equal(annotated, field) || release_of(req) < CLASS_MAY_AGREE_SINCE) {
        Finding *finding =
            field_invalid(req, RULE_API_CONFLICTING_FIELDS, annotated,
                          "spec.ingressClassName is set too, to %s", node_text(field));
        finding_add_cause(finding, field, "the class is set here");
        finding_fix(finding, "remove the annotation");
    }
}

void check_port_range(Request *req, Node entry)
{
    Node port = node_member(entry, "port"), end = node_member(entry, "endPort");
    if (!node_exists(end) || holds_unknown(port))
        return;
    if (node_is_string(port))
        finding_fix(
            field_error(req, RULE_API_FORBIDDEN_FIELD, end, "is not allowed with a named port"),
            "give port as a number");
    else if (node_int(end, INT64_MAX) < node_int(port, 0))
        field_invalid(req, RULE_API_OUT_OF_RANGE, end, "must be at least the port, %s",
                      node_text(port));
}

void check_exceptions(Request *req, Node ip_block)
{
    const char *cidr = node_text_at(ip_block, "/cidr");
    Address block, inner;

    if (!address_parse_block(cidr, &block))
        return;
    EACH_ITEM (exception, node_member(ip_block, "except"))
        if (address_parse_block(node_text(exception), &inner) &&
            (!address_within(inner, block) || inner.prefix == block.prefix))
            finding_fix(field_invalid(req, RULE_API_INVALID_ADDRESS, exception,
                                      "must be a smaller block within %s", cidr),
                        "remove the exception, or widen cidr");
}
