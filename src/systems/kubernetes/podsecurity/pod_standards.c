#include "systems/kubernetes/podsecurity/pod_standards.h"

#include "doc/json.h"
#include "generated/facts/pod_security.h"
#include "kube/pod_spec.h"

#include <ctype.h>

enum {
    SECCOMP_FIELD_SINCE = 19,
    DROP_ALL_SINCE = 22,
    WINDOWS_WAIVED_SINCE = 25,
    USER_NAMESPACES_SINCE = 35
};

static const char *const level_names[] = {"privileged", "baseline", "restricted"};

/* One control, held against the pod or against one of its containers. */
typedef struct {
    Arena *arena;
    Standard standard;
    Node pod, spec;
    const char *control;
    Node container; /* empty for the pod itself */
    Node context;   /* the securityContext of either */
    Violations violations;
} Review;

static void add(Review *review, Node at, const char *what, const char *fix)
{
    const char *who = node_exists(review->container)
                          ? text_concat(review->arena, "container ",
                                        node_text_at(review->container, "/name"), " ")
                          : "the pod ";
    if (!node_has_flag(at, VALUE_UNKNOWN) && !node_has_flag(review->context, VALUE_UNKNOWN))
        PUSH(review->arena, &review->violations,
             (Violation){review->control, review->container, at,
                         text_concat(review->arena, who, what, ""), fix});
}

/* `at`, which is `field`, has a value that it must not have. */
static void forbid(Review *review, Node at, const char *field)
{
    add(review, at,
        text_format(review->arena, "sets %s to %s", field, node_show(review->arena, at)),
        text_concat(review->arena, "remove ", field, ""));
}

static void forbid_true(Review *review, Node at, const char *field)
{
    if (node_is_true(at))
        forbid(review, at, field);
}

static bool table_allows(const Review *review, const char *table, Node entry)
{
    Node since = node_member(node_member(facts_pod_security(), table), node_text(entry));
    return node_int(since, INT64_MAX) <= review->standard.version;
}

static bool is_restricted_from(const Review *review, int version)
{
    return review->standard.level == STANDARD_RESTRICTED && review->standard.version >= version;
}

/* What Windows does not have is not asked of its pods. */
static bool is_waived(const Review *review)
{
    return review->standard.version >= WINDOWS_WAIVED_SINCE &&
           node_is(node_get(review->spec, "/os/name"), "windows");
}

/* Root in a user namespace is not root on the node. */
static bool has_own_users(const Review *review)
{
    return review->standard.version >= USER_NAMESPACES_SINCE &&
           node_is_false(node_member(review->spec, "hostUsers"));
}

static void host_process(Review *review)
{
    forbid_true(review, node_get(review->context, "/windowsOptions/hostProcess"), "hostProcess");
}

static void host_namespaces(Review *review)
{
    static const char *const fields[] = {"hostNetwork", "hostPID", "hostIPC"};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        forbid_true(review, node_member(review->spec, fields[i]), fields[i]);
}

static void privileged(Review *review)
{
    forbid_true(review, node_member(review->context, "privileged"), "privileged");
}

static void capabilities(Review *review)
{
    bool strict = is_restricted_from(review, DROP_ALL_SINCE);
    Node drop = node_get(review->context, "/capabilities/drop");

    if (strict && is_waived(review))
        return;
    EACH_ITEM (added, node_get(review->context, "/capabilities/add"))
        if (strict ? !node_is(added, "NET_BIND_SERVICE")
                   : !node_contains(node_member(facts_pod_security(), "capabilities"),
                                    node_text(added)))
            add(review, added,
                text_concat(review->arena, "adds the capability ", node_text(added), ""),
                text_concat(review->arena, "do not add ", node_text(added), ""));
    if (strict && !node_contains(drop, "ALL"))
        add(review, drop, "does not drop ALL capabilities",
            "set securityContext.capabilities.drop: [ALL]");
}

static void volume_types(Review *review)
{
    Node allowed = node_member(facts_pod_security(), "restricted_volumes");
    bool strict = is_restricted_from(review, 0);

    EACH_ITEM (volume, node_member(review->spec, "volumes"))
        EACH_MEMBER (type, source, volume)
            if (strict ? !text_equal(type, "name") && !node_contains(allowed, type)
                       : text_equal(type, "hostPath"))
                add(review, source,
                    text_format(review->arena, "has the %s volume %s", type,
                                node_text_at(volume, "/name")),
                    "use a persistentVolumeClaim or an emptyDir for the volume");
}

static void host_ports(Review *review)
{
    EACH_ITEM (port, node_member(review->container, "ports"))
        if (node_has(port, "/hostPort"))
            forbid(review, node_member(port, "hostPort"), "hostPort");
}

static void probe_hosts(Review *review)
{
    static const char *const actions[] = {"/livenessProbe", "/readinessProbe", "/startupProbe",
                                          "/lifecycle/postStart", "/lifecycle/preStop"};
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        EACH_MEMBER (kind, action, node_get(review->container, actions[i]))
            if (node_has(action, "/host"))
                forbid(review, node_member(action, "host"),
                       text_concat(review->arena, kind, ".host", ""));
}

static void apparmor(Review *review)
{
    Node type = node_get(review->context, "/appArmorProfile/type");
    if (node_is(type, "Unconfined"))
        forbid(review, type, "appArmorProfile.type");
    if (node_exists(review->container))
        return;
    EACH_MEMBER (key, value, node_get(review->pod, "/metadata/annotations"))
        if (text_starts_with(key, "container.apparmor.security.beta.kubernetes.io/") &&
            node_is(value, "unconfined"))
            forbid(review, value, key);
}

static void selinux(Review *review)
{
    EACH_MEMBER (key, value, node_member(review->context, "seLinuxOptions"))
        if (text_equal(key, "type") ? !table_allows(review, "selinux_types", value)
                                    : !text_equal(key, "level"))
            forbid(review, value, text_concat(review->arena, "seLinuxOptions.", key, ""));
}

static void proc_mount(Review *review)
{
    Node type = node_member(review->context, "procMount");
    if (node_exists(type) && !node_is(type, "Default") &&
        (is_restricted_from(review, 0) || !has_own_users(review)))
        forbid(review, type, "procMount");
}

static void seccomp_annotation(Review *review)
{
    const char *key =
        node_exists(review->container)
            ? text_concat(review->arena, "container.seccomp.security.alpha.kubernetes.io/",
                          node_text_at(review->container, "/name"), "")
            : "seccomp.security.alpha.kubernetes.io/pod";
    Node value = node_member(node_get(review->pod, "/metadata/annotations"), key);
    if (node_is(value, "unconfined"))
        forbid(review, value, key);
}

/* Whether a container is left without a value that it could also inherit from the pod. */
static bool lacks(const Review *review, const char *path)
{
    Node inherited = node_member(review->spec, "securityContext");
    return node_exists(review->container) && !node_has(review->context, path) &&
           !node_has(inherited, path) && !node_has_flag(inherited, VALUE_UNKNOWN);
}

static void seccomp(Review *review)
{
    Node type = node_get(review->context, "/seccompProfile/type");
    bool strict = is_restricted_from(review, SECCOMP_FIELD_SINCE);
    const char *fix = "set securityContext.seccompProfile.type: RuntimeDefault";

    if (review->standard.version < SECCOMP_FIELD_SINCE)
        seccomp_annotation(review);
    else if (strict && is_waived(review))
        return;
    else if (node_is(type, "Unconfined"))
        add(review, type, "has an Unconfined seccomp profile", fix);
    else if (strict && lacks(review, "/seccompProfile"))
        add(review, type, "has no seccomp profile", fix);
}

static void sysctls(Review *review)
{
    EACH_ITEM (sysctl, node_member(review->context, "sysctls")) {
        Node name = node_member(sysctl, "name");
        if (!table_allows(review, "sysctls", name))
            add(review, name, text_concat(review->arena, "sets the sysctl ", node_text(name), ""),
                "remove the sysctl");
    }
}

static void escalation(Review *review)
{
    Node allowed = node_member(review->context, "allowPrivilegeEscalation");
    if (!node_is_false(allowed) && !is_waived(review))
        add(review, allowed, "allows privilege escalation",
            "set securityContext.allowPrivilegeEscalation: false");
}

static void non_root(Review *review)
{
    Node refuses_root = node_member(review->context, "runAsNonRoot");
    if ((node_is_false(refuses_root) || lacks(review, "/runAsNonRoot")) && !has_own_users(review))
        add(review, refuses_root, "may run as root", "set securityContext.runAsNonRoot: true");
}

static void non_root_user(Review *review)
{
    Node user = node_member(review->context, "runAsUser");
    if (node_is(user, "0") && !has_own_users(review))
        add(review, user, "runs as user 0", "set runAsUser to another user");
}

enum { OF_POD = 1, OF_CONTAINER = 2, OF_BOTH = 3 };

static const struct {
    const char *title;
    void (*check)(Review *review);
    unsigned of;
    StandardLevel level;
    int since;
} controls[] = {
    {"HostProcess", host_process, OF_BOTH, STANDARD_BASELINE, 0},
    {"Host Namespaces", host_namespaces, OF_POD, STANDARD_BASELINE, 0},
    {"Privileged Containers", privileged, OF_CONTAINER, STANDARD_BASELINE, 0},
    {"Volume Types", volume_types, OF_POD, STANDARD_BASELINE, 0},
    {"Host Ports", host_ports, OF_CONTAINER, STANDARD_BASELINE, 0},
    {"Host Probes / Lifecycle Hooks", probe_hosts, OF_CONTAINER, STANDARD_BASELINE, 34},
    {"AppArmor", apparmor, OF_BOTH, STANDARD_BASELINE, 0},
    {"SELinux", selinux, OF_BOTH, STANDARD_BASELINE, 0},
    {"/proc Mount Type", proc_mount, OF_CONTAINER, STANDARD_BASELINE, 0},
    {"Sysctls", sysctls, OF_POD, STANDARD_BASELINE, 0},
    {"Capabilities", capabilities, OF_CONTAINER, STANDARD_BASELINE, 0},
    {"Seccomp", seccomp, OF_BOTH, STANDARD_BASELINE, 0},
    {"Privilege Escalation", escalation, OF_CONTAINER, STANDARD_RESTRICTED, 8},
    {"Running as Non-root", non_root, OF_BOTH, STANDARD_RESTRICTED, 0},
    {"Running as Non-root user", non_root_user, OF_BOTH, STANDARD_RESTRICTED, 23},
};

static void review_part(Review *review, Node container)
{
    bool is_container = node_exists(container);
    review->container = container;
    review->context = node_member(is_container ? container : review->spec, "securityContext");
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        review->control = controls[i].title;
        if (controls[i].of & (is_container ? OF_CONTAINER : OF_POD) &&
            controls[i].level <= review->standard.level &&
            controls[i].since <= review->standard.version)
            controls[i].check(review);
    }
}

Violations standard_violations(Arena *arena, Standard standard, Node pod)
{
    Review review = {
        .arena = arena, .standard = standard, .pod = pod, .spec = node_member(pod, "spec")};
    if (standard.level == STANDARD_PRIVILEGED)
        return review.violations;
    review_part(&review, NO_NODE);
    EACH_CONTAINER (container, review.spec)
        review_part(&review, container);
    return review.violations;
}

bool standard_parse_level(const char *text, StandardLevel *level)
{
    for (size_t i = 0; i < COUNT_OF(level_names); i++) {
        if (text_equal(text, level_names[i])) {
            *level = (StandardLevel)i;
            return true;
        }
    }
    return false;
}

bool standard_parse_version(const char *text, int release, int *version)
{
    int64_t minor = release;
    if (!text_equal(text, "latest")) {
        const char *digits = text_starts_with(text, "v1.") ? text + strlen("v1.") : "";
        if (!isdigit((unsigned char)*digits) || (*digits == '0' && digits[1]) ||
            !text_to_int(digits, &minor))
            return false;
    }
    *version = minor < release ? (int)minor : release;
    return true;
}

const char *standard_level_name(StandardLevel level)
{
    return level_names[level];
}
