#include "systems/kubernetes/podsecurity/psp/policy.h"

#define SECCOMP "seccomp.security.alpha.kubernetes.io/"
#define APPARMOR "apparmor.security.beta.kubernetes.io/"

static Ids ids_of(Arena *arena, Node strategy)
{
    Node rule = node_member(strategy, "rule");
    if (node_is(rule, "MustRunAsNonRoot"))
        return (Ids){.rule = IDS_NON_ROOT};
    return (Ids){node_is(rule, "MustRunAs")  ? IDS_MUST
                 : node_is(rule, "MayRunAs") ? IDS_MAY
                                             : IDS_ANY,
                 id_ranges_of(arena, node_member(strategy, "ranges"))};
}

static Strings profiles_of(Arena *arena, Node list)
{
    return node_is_set(list) ? text_split(arena, node_text(list), ',') : (Strings){0};
}

static const char *text_if_set(Node node)
{
    return *node_text(node) ? node_text(node) : NULL;
}

const Constraint *psp_constraint(Cluster *cluster, const Object *policy)
{
    static const char key = 0;
    Constraint *constraint = object_cache(cluster, policy, &key, sizeof(Constraint));
    if (constraint->name)
        return constraint;
    Arena *arena = cluster_arena(cluster);
    Node spec = node_member(policy->stored, "spec");
    Node notes = node_get(policy->stored, "/metadata/annotations");
    *constraint = (Constraint){
        .name = policy->id.name,
        .object = policy->stored,
        .spec = spec,
        .user = ids_of(arena, node_member(spec, "runAsUser")),
        .group = ids_of(arena, node_member(spec, "runAsGroup")),
        .fs_group = ids_of(arena, node_member(spec, "fsGroup")),
        .supplemental_groups = ids_of(arena, node_member(spec, "supplementalGroups")),
        .fixes_se_linux = node_is(node_get(spec, "/seLinux/rule"), "MustRunAs"),
        .se_linux = node_get(spec, "/seLinux/seLinuxOptions"),
        .privileged = node_is_true(node_member(spec, "privileged")),
        .host_network = node_is_true(node_member(spec, "hostNetwork")),
        .host_pid = node_is_true(node_member(spec, "hostPID")),
        .host_ipc = node_is_true(node_member(spec, "hostIPC")),
        .host_ports = id_ranges_of(arena, node_member(spec, "hostPorts")),
        .seccomp_profiles = profiles_of(arena, node_member(notes, SECCOMP "allowedProfileNames")),
        .default_seccomp = text_if_set(node_member(notes, SECCOMP "defaultProfileName")),
        .apparmor_profiles = profiles_of(arena, node_member(notes, APPARMOR "allowedProfileNames")),
        .default_apparmor = text_if_set(node_member(notes, APPARMOR "defaultProfileName")),
        .sysctl_release = cluster_settings(cluster)->kube_minor,
    };
    return constraint;
}
