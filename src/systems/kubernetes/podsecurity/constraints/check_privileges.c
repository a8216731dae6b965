/* What a pod may do to its node: host namespaces, capabilities, profiles and sysctls. */
#include "generated/facts/pod_security.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/podsecurity/constraints/parts.h"

static bool allows(Node list, const char *name)
{
    return node_contains(list, name) || node_contains(list, "*");
}

static void check_host(Check *check)
{
    const Constraint *constraint = check->constraint;
    const struct {
        const char *key;
        bool allowed;
    } shares[] = {{"hostNetwork", constraint->host_network},
                  {"hostPID", constraint->host_pid},
                  {"hostIPC", constraint->host_ipc}};
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        if (!shares[i].allowed && node_is_true(node_member(check->spec, shares[i].key)))
            object_to(check, node_member(check->spec, shares[i].key), "%s is not allowed",
                      shares[i].key);
    Node host_users = node_member(check->spec, "hostUsers");
    if (constraint->needs_user_namespace && !node_is_false(host_users))
        object_to(check, host_users, "hostUsers must be false");
}

static void check_ports(Check *check, Node container)
{
    EACH_ITEM (port, node_member(container, "ports")) {
        Node host_port = node_member(port, "hostPort");
        int64_t number = node_int(host_port, 0);
        bool allowed = number <= 0;
        EACH (range, check->constraint->host_ports)
            allowed |= number >= range.min && number <= range.max;
        if (!allowed)
            object_to(check, host_port, "host port %lld is not allowed", (long long)number);
    }
}

static void check_context(Check *check, Node context, const char *name)
{
    Node policy = check->constraint->spec;
    Node privileged = node_member(context, "privileged");
    if (node_is_true(privileged) && !check->constraint->privileged)
        object_to(check, privileged, "container %s is privileged", name);
    EACH_ITEM (added, node_get(context, "/capabilities/add"))
        if (!allows(node_member(policy, "allowedCapabilities"), node_text(added)) &&
            !node_contains(node_member(policy, "defaultAddCapabilities"), node_text(added)))
            object_to(check, added, "container %s adds the capability %s", name, node_text(added));
    Node escalation = node_member(context, "allowPrivilegeEscalation");
    if (node_is_true(escalation) && node_is_false(node_member(policy, "allowPrivilegeEscalation")))
        object_to(check, escalation, "container %s allows privilege escalation", name);
    Node read_only = node_member(context, "readOnlyRootFilesystem");
    if (node_is_false(read_only) && node_is_true(node_member(policy, "readOnlyRootFilesystem")))
        object_to(check, read_only, "container %s has a writable root filesystem", name);

    Node mount = node_member(context, "procMount");
    Node mounts = node_member(policy, "allowedProcMountTypes");
    const char *type = node_is_set(mount) ? node_text(mount) : "Default";
    if (!check->constraint->any_proc_mount &&
        (node_count(mounts) ? !node_contains(mounts, type) : !text_equal(type, "Default")))
        object_to(check, mount, "container %s has the procMount %s", name, type);
}

static void check_seccomp_name(Check *check, Node at, const char *name)
{
    Strings allowed = check->constraint->seccomp_profiles;
    bool is_default = TEXT_IS_ONE_OF(name, "runtime/default", "docker/default");
    if ((!*name && !allowed.count) || strings_contain(allowed, "*") ||
        strings_contain(allowed, name) ||
        (is_default && (strings_contain(allowed, "runtime/default") ||
                        strings_contain(allowed, "docker/default"))))
        return;
    if (!allowed.count)
        object_to(check, at, "no seccomp profile may be set, not even %s", name);
    else
        object_to(check, at, "the seccomp profile is %s, and must be %s", *name ? name : "unset",
                  text_join(check->arena, allowed, " or "));
}

static void check_seccomp(Check *check, Node holder, Node annotation, bool inherits)
{
    Node field = node_get(holder, "/securityContext/seccompProfile");
    if (node_is_set(field))
        check_seccomp_name(check, node_member(field, "type"), seccomp_name(check->arena, field));
    else if (node_is_set(annotation) || !inherits)
        check_seccomp_name(check, annotation, node_text(annotation));
}

static void check_apparmor(Check *check, const char *name)
{
    Strings allowed = check->constraint->apparmor_profiles;
    Node profile = pod_annotation(check->arena, check->pod, APPARMOR_PREFIX, name);
    if (allowed.count && (!*node_text(profile) || !strings_contain(allowed, node_text(profile))))
        object_to(check, profile, "the AppArmor profile of container %s must be %s", name,
                  text_join(check->arena, allowed, " or "));
}

static bool matches_sysctl(Node patterns, const char *name)
{
    EACH_ITEM (pattern, patterns)
        if (text_matches_wildcard(name, node_text(pattern)))
            return true;
    return false;
}

static void check_sysctls(Check *check)
{
    const Constraint *constraint = check->constraint;
    EACH_ITEM (sysctl, node_get(check->spec, "/securityContext/sysctls")) {
        Node at = node_member(sysctl, "name");
        const char *name = node_text(at);
        Node since = node_member(node_member(facts_pod_security(), "sysctls"), name);
        if (matches_sysctl(node_member(constraint->spec, "forbiddenSysctls"), name))
            object_to(check, at, "the sysctl %s is forbidden", name);
        else if (node_int(since, INT64_MAX) > constraint->sysctl_release &&
                 !matches_sysctl(node_member(constraint->spec, "allowedUnsafeSysctls"), name))
            object_to(check, at, "the sysctl %s is unsafe", name);
    }
}

static void check_runtime_class(Check *check)
{
    Node rule = node_member(check->constraint->spec, "runtimeClass");
    Node class = node_member(check->spec, "runtimeClassName");
    if (node_is_set(rule) && node_is_set(class) &&
        !allows(node_member(rule, "allowedRuntimeClassNames"), node_text(class)))
        object_to(check, class, "the RuntimeClass %s is not allowed", node_text(class));
}

void check_privileges(Check *check)
{
    check_host(check);
    EACH_CONTAINER (container, check->spec) {
        const char *name = node_text_at(container, "/name");
        check_context(check, node_member(container, "securityContext"), name);
        check_ports(check, container);
        check_seccomp(check, container,
                      pod_annotation(check->arena, check->pod, CONTAINER_SECCOMP_PREFIX, name),
                      true);
        check_apparmor(check, name);
    }
    check_seccomp(check, check->spec, pod_annotation(check->arena, check->pod, POD_SECCOMP_KEY, ""),
                  false);
    check_sysctls(check);
    check_runtime_class(check);
}
