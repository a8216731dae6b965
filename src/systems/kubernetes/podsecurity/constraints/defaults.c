/* What a constraint fills in where the pod says nothing. */
#include "doc/edit.h"
#include "doc/pointer.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/podsecurity/constraints/parts.h"

#define LOCALHOST "localhost/"

/* Where the first allotted range of a cluster starts. */
enum { STAND_IN_ID = 1000000000 };

Node effective_setting(Node pod_spec, Node container, const char *key)
{
    Node own = node_member(node_member(container, "securityContext"), key);
    return node_is_set(own) ? own : node_member(node_member(pod_spec, "securityContext"), key);
}

Node pod_annotation(Arena *arena, Node pod, const char *prefix, const char *name)
{
    Node annotations = node_get(pod, "/metadata/annotations");
    return node_member(annotations,
                       node_count(annotations) ? text_concat(arena, prefix, name, "") : "");
}

const char *seccomp_name(Arena *arena, Node profile)
{
    Node type = node_member(profile, "type");
    if (node_is(type, "Localhost"))
        return text_concat(arena, LOCALHOST, node_text_at(profile, "/localhostProfile"), "");
    return node_is(type, "RuntimeDefault") ? "runtime/default"
           : node_is(type, "Unconfined")   ? "unconfined"
                                           : "";
}

static Node seccomp_field(Arena *arena, const char *name)
{
    if (text_starts_with(name, LOCALHOST))
        return node_set_text(arena, node_set_text(arena, NO_NODE, "/type", "Localhost"),
                             "/localhostProfile", name + strlen(LOCALHOST));
    if (TEXT_IS_ONE_OF(name, "runtime/default", "docker/default"))
        return node_set_text(arena, NO_NODE, "/type", "RuntimeDefault");
    return text_equal(name, "unconfined") ? node_set_text(arena, NO_NODE, "/type", "Unconfined")
                                          : NO_NODE;
}

static Node fill(Arena *arena, Node root, const char *path, Node value)
{
    return node_exists(value) && !node_has(root, path) ? node_set(arena, root, path, value) : root;
}

Node with_seccomp_fields(Arena *arena, Node pod)
{
    EACH_CONTAINER (container, node_member(pod, "spec")) {
        Node name =
            pod_annotation(arena, pod, CONTAINER_SECCOMP_PREFIX, node_text_at(container, "/name"));
        if (node_exists(name))
            pod = fill(arena, pod,
                       container_path(arena, &container_at, "/securityContext/seccompProfile"),
                       seccomp_field(arena, node_text(name)));
    }
    return fill(arena, pod, "/spec/securityContext/seccompProfile",
                seccomp_field(arena, node_text(pod_annotation(arena, pod, POD_SECCOMP_KEY, ""))));
}

static Node default_id(Arena *arena, const Ids *ids)
{
    if (ids->rule == IDS_ALLOTTED)
        return node_flagged(arena, node_from_int(arena, STAND_IN_ID), VALUE_UNKNOWN);
    return ids->rule == IDS_MUST && ids->ranges.count
               ? node_from_int(arena, ids->ranges.items[0].min)
               : NO_NODE;
}

/* Sorted, and each once: those of `own`, and those of `more` that `except` does not list. */
static Strings union_of(Arena *arena, Node own, Node more, Node except)
{
    Strings names = {0};
    EACH_ITEM (name, own)
        strings_add_once(arena, &names, node_text(name));
    EACH_ITEM (name, more)
        if (!node_contains(except, node_text(name)))
            strings_add_once(arena, &names, node_text(name));
    SORT(arena, names, strings_compare);
    return names;
}

static bool lacks_any(Node list, Strings names)
{
    EACH (name, names)
        if (!node_contains(list, name))
            return true;
    return false;
}

/* Names that the pod wrote keep their positions. */
static Node with_names(Arena *arena, Node context, const char *path, Strings names)
{
    Node own = node_get(context, path);
    Builder list = builder_new(arena, own);
    EACH (name, names) {
        Node item = node_from_text(arena, name);
        EACH_ITEM (written, own)
            if (node_is(written, name))
                item = written;
        builder_add(&list, item);
    }
    return names.count ? node_set(arena, context, path, builder_list(&list)) : context;
}

/* If either list grows, both are sorted. */
static Node with_capabilities(Arena *arena, Node policy, Node context)
{
    Node add = node_get(context, "/capabilities/add"),
         drop = node_get(context, "/capabilities/drop");
    Strings adds = union_of(arena, add, node_member(policy, "defaultAddCapabilities"), drop);
    Strings drops = union_of(arena, drop, node_member(policy, "requiredDropCapabilities"), NO_NODE);
    if (!lacks_any(add, adds) && !lacks_any(drop, drops))
        return context;
    return with_names(arena, with_names(arena, context, "/capabilities/add", adds),
                      "/capabilities/drop", drops);
}

static Node with_user(Arena *arena, const Constraint *constraint, Node spec, Node container)
{
    Node context = node_member(container, "securityContext");
    Node user = effective_setting(spec, container, "runAsUser");
    if (!node_is_set(user)) {
        user = default_id(arena, &constraint->user);
        context = fill(arena, context, "/runAsUser", user);
    }
    if (!node_is_set(effective_setting(spec, container, "runAsGroup")))
        context = fill(arena, context, "/runAsGroup", default_id(arena, &constraint->group));
    bool non_root = node_is_set(user) ? constraint->marks_non_root && node_int(user, 0) > 0
                                      : constraint->user.rule == IDS_NON_ROOT;
    if (non_root && !node_is_set(effective_setting(spec, container, "runAsNonRoot")))
        context = fill(arena, context, "/runAsNonRoot", node_from_bool(true));
    return context;
}

static Node default_context(Arena *arena, const Constraint *constraint, Node spec, Node container)
{
    Node policy = constraint->spec;
    Node context = with_capabilities(arena, policy, with_user(arena, constraint, spec, container));
    if (node_is_true(node_member(policy, "readOnlyRootFilesystem")))
        context = fill(arena, context, "/readOnlyRootFilesystem", node_from_bool(true));

    Node usual = node_member(policy, "defaultAllowPrivilegeEscalation");
    bool spared = constraint->spares_privileged &&
                  (node_is_true(node_member(context, "privileged")) ||
                   node_contains(node_get(context, "/capabilities/add"), "CAP_SYS_ADMIN"));
    if (node_is_set(usual) && !spared)
        context =
            fill(arena, context, "/allowPrivilegeEscalation", node_from_bool(node_is_true(usual)));
    if (node_is_false(node_member(policy, "allowPrivilegeEscalation")))
        context = fill(arena, context, "/allowPrivilegeEscalation", node_from_bool(false));
    return context;
}

static Node with_annotation(Arena *arena, Node pod, const char *key, const char *text)
{
    if (!text || !*text)
        return pod;
    return fill(arena, pod, pointer_add(arena, "/metadata/annotations", key),
                node_from_text(arena, text));
}

static Node default_pod_level(Arena *arena, const Constraint *constraint, Node pod)
{
    Node group = default_id(arena, &constraint->supplemental_groups);
    if (node_exists(group))
        pod = fill(arena, pod, "/spec/securityContext/supplementalGroups",
                   node_append(arena, NO_NODE, group));
    pod =
        fill(arena, pod, "/spec/securityContext/fsGroup", default_id(arena, &constraint->fs_group));
    if (constraint->fixes_se_linux && !constraint->level_is_allotted)
        pod = fill(arena, pod, "/spec/securityContext/seLinuxOptions",
                   node_unplaced(arena, constraint->se_linux));
    pod = fill(
        arena, pod, "/spec/runtimeClassName",
        node_unplaced(arena, node_get(constraint->spec, "/runtimeClass/defaultRuntimeClassName")));
    const char *own = seccomp_name(arena, node_get(pod, "/spec/securityContext/seccompProfile"));
    return with_annotation(arena, pod, POD_SECCOMP_KEY, *own ? own : constraint->default_seccomp);
}

Node constraint_default(Arena *arena, const Constraint *constraint, Node pod)
{
    pod = default_pod_level(arena, constraint, pod);
    Node spec = node_member(pod, "spec");
    EACH_CONTAINER (container, spec) {
        Node context = default_context(arena, constraint, spec, container);
        if (context.value != node_member(container, "securityContext").value)
            pod = node_set(arena, pod, container_path(arena, &container_at, "/securityContext"),
                           context);
        if (constraint->default_apparmor)
            pod = with_annotation(
                arena, pod,
                text_concat(arena, APPARMOR_PREFIX, node_text_at(container, "/name"), ""),
                constraint->default_apparmor);
    }
    return pod;
}
