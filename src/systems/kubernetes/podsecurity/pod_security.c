/* The PodSecurity plugin: a namespace's labels say which standard its pods are held to. */
#include "systems/kubernetes/podsecurity/pod_security.h"
#include "doc/json.h"
#include "generated/catalogue/pod-security.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/podsecurity/pod_standards.h"

#define PREFIX "pod-security.kubernetes.io/"

enum { ENABLED_SINCE = 23, NAMES_SHOWN = 5 };

typedef struct {
    Standard standard; /* as the newest release that the cluster may run has it */
    Node label, pin;   /* where its level and its version come from */
} Mode;

/* A bad label, which only an old Namespace can have, counts as restricted and latest. */
static Mode read_mode(const Cluster *cluster, Node labels, const char *key, const char *pin_key)
{
    Mode mode = {{STANDARD_PRIVILEGED, cluster_releases(cluster).last},
                 node_member(labels, key),
                 node_member(labels, pin_key)};
    if (!node_exists(mode.label) || node_has_flag(mode.label, VALUE_UNKNOWN) ||
        api_release(cluster) < ENABLED_SINCE)
        return mode;
    mode.standard.level = STANDARD_RESTRICTED;
    standard_parse_level(node_text(mode.label), &mode.standard.level);
    standard_parse_version(node_text(mode.pin), mode.standard.version, &mode.standard.version);
    return mode;
}

static Mode enforced(const Cluster *cluster, Node namespace)
{
    return read_mode(cluster, node_get(namespace, "/metadata/labels"), PREFIX "enforce",
                     PREFIX "enforce-version");
}

/* Without a label of its own, it follows what is enforced. */
static Mode warned(const Cluster *cluster, Node namespace)
{
    Node labels = node_get(namespace, "/metadata/labels");
    const char *pin = PREFIX "warn-version";
    if (node_exists(node_member(labels, PREFIX "warn")))
        return read_mode(cluster, labels, PREFIX "warn", pin);
    return read_mode(cluster, labels, PREFIX "enforce",
                     node_exists(node_member(labels, pin)) ? pin : PREFIX "enforce-version");
}

static const char *mode_text(Arena *arena, Mode mode)
{
    return text_format(arena, "%s:%s", standard_level_name(mode.standard.level),
                       node_exists(mode.pin) ? node_text(mode.pin) : "latest");
}

/* What the older of the cluster's releases refuse, and how many of them: the standards have only
 * been loosened since the default release. */
static Violations older_violations(Arena *arena, Mode mode, Node pod, Releases *refusing)
{
    Violations violations = {0};
    Standard oldest = {mode.standard.level, refusing->first};
    if (mode.standard.version <= oldest.version || !standard_violations(arena, oldest, pod).count)
        return violations;
    while (!violations.count) {
        refusing->last = --mode.standard.version;
        violations = standard_violations(arena, mode.standard, pod);
    }
    return violations;
}

static const char *summary(Arena *arena, Mode mode, Violations violations)
{
    const char *more =
        violations.count > 1 ? text_format(arena, ", and %zu more", violations.count - 1) : "";
    return text_format(arena, "Pod Security \"%s\": %s%s", mode_text(arena, mode),
                       violations.items[0].text, more);
}

static void explain(Finding *finding, Mode mode, Violations violations)
{
    Strings fixes = {0};
    EACH (violation, violations) {
        strings_add_once(finding->arena, &fixes, violation.fix);
        if (violation_at.index && node_exists(violation.at))
            finding_add_cause(finding, violation.at, "%s", violation.text);
        else if (violation_at.index)
            finding_detail(finding, "%s", violation.text);
    }
    finding_relate(finding, mode.label, "the namespace's level");
    finding_fix(finding, "%s", text_join(finding->arena, fixes, "; "));
}

/* Of all that an update can change in a pod, only a new image makes it count as a new one. */
static bool keeps_images(Node old, Node pod)
{
    ContainerCursor before = container_cursor(node_member(old, "spec"));
    EACH_CONTAINER (container, node_member(pod, "spec")) {
        before.index = container_at.index;
        if (!node_equal(node_member(container, "image"),
                        node_member(container_cursor_node(&before), "image")))
            return false;
    }
    return true;
}

static void admit_pod(Request *req, Node pod)
{
    Node namespace = cluster_get(req->cluster, "Namespace", "", req->id.ns);
    if (!node_exists(namespace) || (req->operation == ON_UPDATE && keeps_images(req->old, pod)))
        return;
    Mode mode = enforced(req->cluster, namespace);
    Violations violations = standard_violations(req->arena, mode.standard, pod);
    Releases refusing = cluster_releases(req->cluster);
    if (!violations.count && !req->by)
        violations = older_violations(req->arena, mode, pod, &refusing);
    if (violations.count) {
        Proviso earlier = request_limit_to(req, refusing);
        explain(request_deny(req, RULE_POD_SECURITY_REFUSED, violations.items[0].at,
                             "namespace %s enforces %s", req->id.ns,
                             summary(req->arena, mode, violations)),
                mode, violations);
        request_set_proviso(req, earlier);
        return;
    }
    if (req->by)
        return;
    mode = warned(req->cluster, namespace);
    violations = standard_violations(req->arena, mode.standard, pod);
    if (violations.count)
        explain(request_remark(req, RULE_POD_SECURITY_WARNED, violations.items[0].at,
                               "it violates %s", summary(req->arena, mode, violations)),
                mode, violations);
}

const Stage pod_security_stage = {.name = "PodSecurity",
                                  .phase = PHASE_ADMIT,
                                  .kinds = KINDS("Pod"),
                                  .on = ON_WRITE,
                                  .validate = admit_pod,
                                  .consults = KINDS("Namespace")};

static void warn_of_older_releases(Cluster *cluster, const Object *workload, Mode mode,
                                   Node template)
{
    Arena *arena = cluster_arena(cluster);
    Releases refusing = cluster_releases(cluster);
    if (refusing.first == refusing.last)
        return;
    Violations violations = older_violations(arena, mode, template, &refusing);
    if (!violations.count || standard_violations(arena, mode.standard, template).count)
        return;
    Proviso proviso = releases_proviso(cluster, refusing);
    Finding *finding =
        cluster_report(cluster, workload, RULE_POD_SECURITY_WARNED, violations.items[0].at,
                       "is admitted, but its pods are refused %s for %s", proviso.words,
                       summary(arena, mode, violations));
    explain(finding, mode, violations);
    finding_detail(finding, "%s", proviso.detail);
}

/* The server warns as it admits the workload. Said at rest instead, the warning can be left out
 * where an error about the refused pods says the same. */
static void warn_of_template(Cluster *cluster, Object *workload)
{
    Node namespace = cluster_get(cluster, "Namespace", "", workload->id.ns);
    Mode mode = warned(cluster, namespace);
    if (!workload->change || !node_exists(workload->stored))
        return;
    Arena *arena = cluster_arena(cluster);
    Node template = pod_template_of(workload->id.group_kind, workload->stored);
    Violations violations = standard_violations(arena, mode.standard, template);
    bool said = violations.count && workload->change->pods &&
                workload->change->pods->outcome == OUTCOME_BLOCKED &&
                standard_violations(arena, enforced(cluster, namespace).standard, template).count;
    if (violations.count && !said)
        explain(cluster_report(cluster, workload, RULE_POD_SECURITY_WARNED, violations.items[0].at,
                               "is admitted, but its pods would violate %s",
                               summary(arena, mode, violations)),
                mode, violations);
    else if (!violations.count)
        warn_of_older_releases(cluster, workload, enforced(cluster, namespace), template);
}

const Controller pod_security_warner = {
    .name = "PodSecurity",
    .step = STEP_REVIEW,
    .kinds = KINDS("Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps",
                   "ReplicationController", "Job.batch", "CronJob.batch"),
    .reconcile = warn_of_template};

static void check_label(Request *req, const char *key, Node value)
{
    const char *name = key + strlen(PREFIX), *text = node_text(value);
    Standard read;

    if (node_has_flag(value, VALUE_UNKNOWN) ||
        node_equal(value, node_member(node_get(req->old, "/metadata/labels"), key)))
        return;
    const char *wanted = NULL;
    if (TEXT_IS_ONE_OF(name, "enforce", "warn", "audit") &&
        !standard_parse_level(text, &read.level))
        wanted = "privileged, baseline or restricted";
    if (TEXT_IS_ONE_OF(name, "enforce-version", "warn-version", "audit-version") &&
        !standard_parse_version(text, 0, &read.version))
        wanted = "latest or a version such as v1.30";
    if (wanted)
        finding_fix(request_deny(req, RULE_POD_SECURITY_INVALID_LABEL, value,
                                 "the label %s is %s, but must be %s", key,
                                 node_show(req->arena, value), wanted),
                    "write %s", wanted);
}

static bool runs_pods(const Object *object)
{
    Node spec = node_member(object->stored, "spec");
    return !node_is(node_member(spec, "replicas"), "0") && !node_has(spec, "/schedule") &&
           !node_is_true(node_member(spec, "suspend"));
}

static Objects running_violators(Request *req, Standard standard)
{
    Cluster *before = cluster_before(req->cluster);
    Objects violators = {0};

    EACH (kind, cluster_kinds(before, req->id.name)) {
        if (!pod_template_path(kind) && !text_equal(kind, "Pod"))
            continue;
        EACH (object, cluster_list(before, kind, req->id.name))
            if (runs_pods(object) &&
                standard_violations(req->arena, standard, pod_template_of(kind, object->stored))
                    .count)
                PUSH(req->arena, &violators, object);
    }
    return violators;
}

static void warn_of_running_pods(Request *req, Mode mode)
{
    Objects violators = running_violators(req, mode.standard);
    if (!violators.count)
        return;
    Finding *finding = request_remark(
        req, RULE_POD_SECURITY_TIGHTENED, mode.label,
        "the running pods of %s violate the new Pod Security level \"%s\"",
        text_count(req->arena, (int64_t)violators.count, "workload"), mode_text(req->arena, mode));
    for (size_t i = 0; i < violators.count && i < NAMES_SHOWN; i++)
        finding_detail(finding, "%s", identity_text(req->arena, violators.items[i]->id));
}

static void admit_namespace(Request *req, Node namespace)
{
    if (api_release(req->cluster) < ENABLED_SINCE)
        return;
    EACH_MEMBER (key, value, node_get(namespace, "/metadata/labels"))
        if (text_starts_with(key, PREFIX))
            check_label(req, key, value);
    Mode now = enforced(req->cluster, namespace);
    Standard before = enforced(req->cluster, req->old).standard;
    if (now.standard.level != STANDARD_PRIVILEGED && !request_is_denied(req) &&
        (now.standard.level > before.level || now.standard.version != before.version))
        warn_of_running_pods(req, now);
}

const Stage pod_security_labels_stage = {.name = "PodSecurity",
                                         .phase = PHASE_ADMIT,
                                         .kinds = KINDS("Namespace"),
                                         .on = ON_WRITE,
                                         .validate = admit_namespace};
