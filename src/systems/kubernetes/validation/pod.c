/* What relates the containers of a pod to each other and to the pod. */
#include "doc/json.h"
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/validation/names.h"
#include "systems/kubernetes/validation/parts.h"

#include <inttypes.h>

enum {
    SEARCH_LENGTH_LIMIT = 2048,
    ZERO_SLEEP_SINCE = 33,
    SYSCTL_NAMESPACES_SINCE = 29,
    PORT_WARNINGS_SINCE = 30,
    PORT_NAME_WARNING_SINCE = 33,
    STORED_SYS_ADMIN_SINCE = 37,
};

Node stored_pod_spec(const Request *req)
{
    return text_equal(req->id.group_kind, "PodTemplate")
               ? node_get(req->old, "/template/spec")
               : node_member(pod_template_of(req->id.group_kind, req->old), "spec");
}

static Node restarting_resize(Node policies)
{
    return node_member(node_find(policies, "restartPolicy", "RestartContainer"), "restartPolicy");
}

void check_init_container_resize(Request *req, Node policies)
{
    if (!node_exists(restarting_resize(policies)))
        return;
    EACH_ITEM (container, node_member(stored_pod_spec(req), "initContainers"))
        if (!node_is(node_member(container, "restartPolicy"), "Always") &&
            node_exists(restarting_resize(node_member(container, "resizePolicy"))))
            return;
    suggest(field_invalid(req, RULE_API_UNSUPPORTED_VALUE, restarting_resize(policies),
                          "an init container that is no sidecar cannot be restarted for a resize"),
            restarting_resize(policies), "NotRequired");
}

static bool stored_has_sys_admin(const Request *req)
{
    EACH_CONTAINER (container, stored_pod_spec(req))
        if (!node_is_true(node_get(container, "/securityContext/allowPrivilegeEscalation")) &&
            node_contains(node_get(container, "/securityContext/capabilities/add"),
                          "CAP_SYS_ADMIN"))
            return true;
    return false;
}

void check_no_sys_admin(Request *req, Node added)
{
    Releases denying = releases_before(
        req->cluster, stored_has_sys_admin(req) ? STORED_SYS_ADMIN_SINCE : RELEASE_NEVER);
    if (!releases_exist(denying))
        return;
    Proviso earlier = request_limit_to(req, denying);
    EACH_ITEM (capability, added)
        if (node_is(capability, "CAP_SYS_ADMIN"))
            finding_fix(field_invalid(req, RULE_API_UNSUPPORTED_VALUE, capability,
                                      "that is not allowed when allowPrivilegeEscalation is false"),
                        "remove the capability, or allow privilege escalation");
    request_set_proviso(req, earlier);
}

void check_env_shadowing(Request *req, Node env)
{
    Names seen = {0};
    if (req->by || node_count(env) < 2)
        return;
    EACH_ITEM (variable, env) {
        Node name = node_member(variable, "name");
        Node earlier = node_exists(name) ? names_add(req, &seen, node_text(name), name) : NO_NODE;
        if (!node_exists(earlier))
            continue;
        const char *value = node_text_at(variable, "/value");
        const char *itself = text_concat(req->arena, "$(", node_text(name), ")");
        if (!strstr(value, itself) || text_equal(value, itself))
            finding_fix(field_duplicate(req, RULE_API_SHADOWED_ENTRY, name, earlier),
                        "keep one definition: the last wins, and apply may drop either");
    }
}

void check_search_length(Request *req, Node searches)
{
    size_t length = 0;
    EACH_ITEM (domain, searches)
        length += node_bytes(domain).length + (length > 0);
    if (length > SEARCH_LENGTH_LIMIT)
        field_error(req, RULE_API_TOO_LARGE, searches, "take %zu characters, but the limit is %d",
                    length, SEARCH_LENGTH_LIMIT);
}

static void check_host_port(Request *req, Node port, Names *taken, Node host_network)
{
    Node host_port = node_member(port, "hostPort"), own = node_member(port, "containerPort");
    if (!node_exists(host_port))
        return;
    const char *key = text_format(req->arena, "%s/%s/%s", node_text_at(port, "/protocol"),
                                  node_text_at(port, "/hostIP"), node_text(host_port));
    Node earlier = names_add(req, taken, key, host_port);
    if (node_exists(earlier))
        finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, host_port, earlier),
                    "give each port its own hostPort");
    if (node_is_true(host_network) && node_exists(own) && !holds_unknown(own) &&
        !node_equal(host_port, own)) {
        Finding *finding = field_invalid(req, RULE_API_CONFLICTING_FIELDS, host_port,
                                         "must equal containerPort when hostNetwork is true");
        suggest(finding, host_port, node_text(own));
        finding_add_cause(finding, host_network, "because of this");
    }
}

/* Init containers run one at a time, so each may use any host port. */
static void check_host_ports(Request *req, Node spec)
{
    Names shared = {0};
    EACH_CONTAINER (container, spec) {
        bool is_init = container_is_init(&container_at);
        Names own = {0};
        EACH_ITEM (port, node_member(container, "ports"))
            check_host_port(req, port, is_init ? &own : &shared,
                            is_init ? NO_NODE : node_member(spec, "hostNetwork"));
    }
}

static bool are_distinct_on_host(Node a, Node b)
{
    Node first = node_member(a, "hostPort"), second = node_member(b, "hostPort");
    return node_exists(first) && node_exists(second) &&
           (!node_equal(first, second) || node_has(a, "/hostIP") == node_has(b, "/hostIP"));
}

static void warn_of_shared_ports(Request *req, Node spec)
{
    Names numbers = {0}, names = {0};
    EACH_CONTAINER (container, spec) {
        EACH_ITEM (port, node_member(container, "ports")) {
            Node name = node_member(port, "name"), number = node_member(port, "containerPort");
            if (node_has(port, "/hostIP") && !node_has(port, "/hostPort"))
                field_error(req, RULE_API_IGNORED_FIELD, node_member(port, "hostIP"),
                            "has no effect without hostPort");
            Node earlier = names_add(
                req, &numbers,
                text_concat(req->arena, node_text(number), "/", node_text_at(port, "/protocol")),
                port);
            if (node_exists(earlier) && node_exists(number) && !are_distinct_on_host(port, earlier))
                finding_fix(field_duplicate(req, RULE_API_SHADOWED_ENTRY, number,
                                            node_member(earlier, "containerPort")),
                            "declare the port once: a pod's containers share their ports");
            if (!node_exists(name) || release_of(req) < PORT_NAME_WARNING_SINCE)
                continue;
            earlier = names_add(req, &names, node_text(name), container);
            if (node_exists(earlier) && earlier.value != container.value)
                finding_fix(field_duplicate(
                                req, RULE_API_SHADOWED_ENTRY, name,
                                node_find(node_member(earlier, "ports"), "name", node_text(name))),
                            "rename it: Services that use the name reach only the first");
        }
    }
}

static void check_sleeps(Request *req, Node lifecycle, Node spec)
{
    EACH_MEMBER (moment, hook, lifecycle) {
        Node sleep = node_member(hook, "sleep"), given = node_member(sleep, "seconds");
        Node grace = node_member(spec, "terminationGracePeriodSeconds");
        int64_t seconds = node_int(given, 0), least = release_of(req) < ZERO_SLEEP_SINCE;
        if (!node_exists(sleep) || holds_unknown(sleep) ||
            (least <= seconds && seconds <= node_int(grace, INT64_MAX)))
            continue;
        Finding *finding =
            field_error(req, RULE_API_OUT_OF_RANGE, node_exists(given) ? given : sleep,
                        "is %" PRId64 ", but must be from %" PRId64
                        " to the terminationGracePeriodSeconds of %s",
                        seconds, least, node_text(grace));
        finding_fix(finding, "sleep within that range, or raise terminationGracePeriodSeconds");
    }
}

/* Either every container is a Windows host process, on the host's network, or none is. */
static void check_host_process(Request *req, Node spec)
{
    const char *path = "/securityContext/windowsOptions/hostProcess";
    Node of_pod = node_get(spec, path), first = of_pod;
    bool any = node_is_true(of_pod), all = true;

    EACH_CONTAINER (container, spec) {
        Node own = node_get(container, path);
        any |= node_is_true(own);
        all &= node_equal(own, of_pod) || !node_exists(own)
                   ? node_is_true(of_pod)
                   : node_is_true(own) && !node_exists(of_pod);
        first = node_is_true(first) ? first : own;
    }
    if (any && !all)
        finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, first,
                                  "the pod and all its containers must agree on it"),
                    "set hostProcess once, in the pod's securityContext");
    if (any && !node_has(spec, "/hostNetwork"))
        field_required(req, RULE_API_REQUIRED_FIELD, spec, "/hostNetwork",
                       "must be true for a host process");
}

static const char *namespace_of_sysctl(const char *name)
{
    static const char *const shared_memory[] = {"kernel?shm*", "kernel?msg*", "kernel?sem",
                                                "fs?mqueue?*"};
    for (size_t i = 0; i < COUNT_OF(shared_memory); i++)
        if (text_matches_wildcard(name, shared_memory[i]))
            return "hostIPC";
    return text_starts_with(name, "net.") || text_starts_with(name, "net/") ? "hostNetwork" : "";
}

static void check_sysctls(Request *req, Node spec)
{
    EACH_ITEM (sysctl, node_get(spec, "/securityContext/sysctls")) {
        Node name = node_member(sysctl, "name");
        const char *shared = namespace_of_sysctl(node_text(name));
        if (!node_is_true(node_member(spec, shared)) || release_of(req) < SYSCTL_NAMESPACES_SINCE)
            continue;
        Finding *finding = field_invalid(req, RULE_API_CONFLICTING_FIELDS, name,
                                         "that would change the node when %s is true", shared);
        finding_fix(finding, "remove the sysctl, or %s", shared);
        finding_add_cause(finding, node_member(spec, shared), "because of this");
    }
}

void check_pod_spec(Request *req, Node spec)
{
    Names containers = {0};
    size_t ports = 0;

    EACH_CONTAINER (container, spec) {
        Node name = node_member(container, "name");
        Node earlier =
            node_exists(name) ? names_add(req, &containers, node_text(name), name) : NO_NODE;
        if (node_exists(earlier))
            finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, name, earlier),
                        "give each container and init container its own name");
        check_sleeps(req, node_member(container, "lifecycle"), spec);
        ports += node_count(node_member(container, "ports"));
    }
    if (ports)
        check_host_ports(req, spec);
    if (ports && !req->by && release_of(req) >= PORT_WARNINGS_SINCE)
        warn_of_shared_ports(req, spec);
    check_host_process(req, spec);
    check_sysctls(req, spec);
    check_pod_resources(req, spec);
}
