#include "systems/kubernetes/workloads/startup.h"

#include "generated/catalogue/pods.h"
#include "kube/image.h"
#include "kube/pod_spec.h"

typedef struct {
    RuleId rule;
    Node at, also; /* `also` is a second cause, and may be empty */
    const char *reason;
} StartupFault;

typedef VECTOR(StartupFault) StartupFaults;

/* What a script or a trigger fills in before the pod is made. */
static bool is_placeholder(const Workload *workload, Node image)
{
    const char *text = node_text(image);
    Node stored = workload->object->stored;
    return !node_is_string(image) || node_has_flag(image, VALUE_UNKNOWN | VALUE_SECRET) ||
           strpbrk(text, "${}<>%#()") || strstr(text, "__") || !strpbrk(text, "/:") ||
           strcspn(text, "abcdefghijklmnopqrstuvwxyz") > strcspn(text, "/:") ||
           node_has(stored, "/spec/triggers") ||
           node_has(stored, "/metadata/annotations/image.openshift.io~1triggers");
}

static void check_image(const Workload *workload, Node container, StartupFaults *faults)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node image = node_member(container, "image");
    const char *flaw = is_placeholder(workload, image) ? NULL : image_flaw(arena, node_text(image));
    if (flaw)
        PUSH(arena, faults,
             (StartupFault){.rule = RULE_PODS_INVALID_IMAGE,
                            .at = image,
                            .reason =
                                text_format(arena, "the image %s %s", node_text(image), flaw)});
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
    if (node_is_true(rule) && node_is_number(user) && !node_has_flag(user, VALUE_UNKNOWN) &&
        node_int(user, 1) == 0)
        PUSH(arena, faults,
             (StartupFault){RULE_PODS_RUNS_AS_ROOT, user, rule,
                            text_format(arena,
                                        "container %s runs as user 0, which runAsNonRoot forbids",
                                        node_text_at(container, "/name"))});
}

static void check_probe(Arena *arena, Node container, const char *name, StartupFaults *faults)
{
    Node probe = node_member(container, name), ports = node_member(container, "ports");
    Node port = node_get(probe, node_has(probe, "/httpGet") ? "/httpGet/port" : "/tcpSocket/port");
    if (!node_is_string(port) || node_has_flag(port, VALUE_UNKNOWN) ||
        node_holds_flag(ports, VALUE_UNKNOWN) || text_to_int(node_text(port), &(int64_t){0}) ||
        node_exists(node_find(ports, "name", node_text(port))))
        return;
    PUSH(arena, faults,
         (StartupFault){
             text_equal(name, "livenessProbe") ? RULE_PODS_PROBE_NEVER_RUNS
                                               : RULE_PODS_PROBE_PORT_MISSING,
             port, node_get(ports, "/0/name"),
             text_format(arena,
                         "the %s of container %s names the port %s, which that container lacks",
                         name, node_text_at(container, "/name"), node_text(port))});
}

static StartupFaults faults_of(Workload *workload)
{
    Arena *arena = cluster_arena(workload->cluster);
    StartupFaults faults = {0};
    const Answer *answer = cohort_answer(workload->fresh);
    Node spec = answer->verdict == VERDICT_ADMITTED ? node_member(answer->object, "spec") : NO_NODE;
    EACH_CONTAINER (container, spec) {
        check_image(workload, container, &faults);
        check_user(arena, spec, container, &faults);
        /* A run ends whether or not its pod was ever ready. */
        if (workload->plan->transient || text_equal(workload->object->id.group_kind, "Job.batch"))
            continue;
        check_probe(arena, container, "startupProbe", &faults);
        check_probe(arena, container, "readinessProbe", &faults);
        check_probe(arena, container, "livenessProbe", &faults);
    }
    return faults;
}

bool startup_fails(Workload *workload)
{
    EACH (fault, faults_of(workload))
        if (fault.rule->level == LEVEL_ERROR)
            return true;
    return false;
}

Findings startup_report(Workload *workload)
{
    Findings errors = {0};
    EACH (fault, faults_of(workload)) {
        bool stops = fault.rule->level == LEVEL_ERROR;
        Finding *finding = cluster_report(
            workload->cluster, workload->object, fault.rule, fault.at, "is admitted, but %s: %s",
            stops ? "its new pods never become ready" : "nothing restarts a pod that hangs",
            fault.reason);
        finding_add_cause(finding, fault.also,
                          fault.rule == RULE_PODS_RUNS_AS_ROOT ? "this forbids it"
                                                               : "a port that it has");
        if (stops)
            PUSH(cluster_arena(workload->cluster), &errors, finding);
    }
    return errors;
}
