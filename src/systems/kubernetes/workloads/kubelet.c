/* What keeps the kubelet from starting a container, or from finding it ready. */
#include "generated/catalogue/pods.h"
#include "kube/image.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/workloads/startup.h"

/* What a script or a trigger fills in before the pod is made. */
static bool is_placeholder(Node owner, Node image)
{
    const char *text = node_text(image);
    return !node_is_string(image) || node_has_flag(image, VALUE_UNKNOWN | VALUE_SECRET) ||
           image_is_placeholder(text) || node_has(owner, "/spec/triggers") ||
           node_has(owner, "/metadata/annotations/image.openshift.io~1triggers");
}

static void check_image(Arena *arena, Node owner, Node container, StartupFaults *faults)
{
    Node image = node_member(container, "image");
    const char *flaw = is_placeholder(owner, image) ? NULL : image_flaw(arena, node_text(image));
    if (flaw)
        startup_add_fault(arena, faults, 0, RULE_PODS_INVALID_IMAGE, image, "the image %s %s",
                          node_text(image), flaw);
}

static Node setting_of(Node spec, Node container, const char *name)
{
    Node own = node_member(node_member(container, "securityContext"), name);
    return node_is_set(own) ? own : node_member(node_member(spec, "securityContext"), name);
}

static void check_user(Arena *arena, Node spec, Node container, StartupFaults *faults)
{
    Node user = setting_of(spec, container, "runAsUser"),
         rule = setting_of(spec, container, "runAsNonRoot");
    if (!node_is_true(rule) || !node_is_number(user) || node_has_flag(user, VALUE_UNKNOWN) ||
        node_int(user, 1) != 0)
        return;
    Finding *finding = startup_add_fault(arena, faults, 0, RULE_PODS_RUNS_AS_ROOT, user,
                                         "container %s runs as user 0, which runAsNonRoot forbids",
                                         node_text_at(container, "/name"));
    finding_add_cause(finding, rule, "this forbids it");
}

static void check_probe(Arena *arena, Node container, const char *name, StartupFaults *faults)
{
    Node probe = node_member(container, name), ports = node_member(container, "ports");
    Node port = node_get(probe, node_has(probe, "/httpGet") ? "/httpGet/port" : "/tcpSocket/port");
    if (!node_is_string(port) || node_has_flag(port, VALUE_UNKNOWN) ||
        node_holds_flag(ports, VALUE_UNKNOWN) || text_to_int(node_text(port), &(int64_t){0}) ||
        node_exists(node_find(ports, "name", node_text(port))))
        return;
    bool is_liveness = text_equal(name, "livenessProbe");
    Finding *finding = startup_add_fault(
        arena, faults, 0, is_liveness ? RULE_PODS_PROBE_NEVER_RUNS : RULE_PODS_PROBE_PORT_MISSING,
        port, "the %s of container %s names the port %s, which that container lacks", name,
        node_text_at(container, "/name"), node_text(port));
    finding_add_cause(finding, node_get(ports, "/0/name"), "a port that it has");
}

void kubelet_check(Arena *arena, Node owner, Node pod_spec, StartupFaults *faults)
{
    /* A run ends whether or not its pod was ever ready. */
    bool is_run = TEXT_IS_ONE_OF(node_text_at(pod_spec, "/restartPolicy"), "Never", "OnFailure");
    EACH_CONTAINER (container, pod_spec) {
        check_image(arena, owner, container, faults);
        check_user(arena, pod_spec, container, faults);
        if (is_run)
            continue;
        check_probe(arena, container, "startupProbe", faults);
        check_probe(arena, container, "readinessProbe", faults);
        check_probe(arena, container, "livenessProbe", faults);
    }
}
