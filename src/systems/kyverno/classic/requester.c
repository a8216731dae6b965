#include "systems/kyverno/classic/requester.h"

#define RBAC ".rbac.authorization.k8s.io"

static bool is_subject(const Request *req, Node subject, const char *default_ns)
{
    const char *kind = node_text_at(subject, "/kind"), *name = node_text_at(subject, "/name");
    if (text_equal(kind, "Group")) {
        EACH (group, req->user->groups)
            if (text_matches_wildcard(group, name))
                return true;
        return false;
    }
    if (text_equal(kind, "ServiceAccount")) {
        const char *ns = node_text_at(subject, "/namespace");
        name = text_format(req->arena, "system:serviceaccount:%s:%s", *ns ? ns : default_ns, name);
    }
    return text_matches_wildcard(req->user->name, name);
}

static bool is_among(const Request *req, Node subjects, const char *default_ns)
{
    EACH_ITEM (subject, subjects)
        if (is_subject(req, subject, default_ns))
            return true;
    return false;
}

static bool is_bound(const Request *req, const char *ns, const char *role_kind, const char *role)
{
    EACH (binding,
          cluster_list(req->cluster, *ns ? "RoleBinding" RBAC : "ClusterRoleBinding" RBAC, ns))
        if (node_is(node_get(binding->stored, "/roleRef/kind"), role_kind) &&
            node_is(node_get(binding->stored, "/roleRef/name"), role) &&
            is_among(req, node_member(binding->stored, "subjects"), ns))
            return true;
    return false;
}

static bool has_role(const Request *req, Node roles)
{
    EACH_ITEM (role, roles) {
        const char *text = node_text(role), *colon = strchr(text, ':');
        if (colon &&
            is_bound(req, text_slice(req->arena, text, (size_t)(colon - text)), "Role", colon + 1))
            return true;
    }
    return !node_count(roles);
}

static bool has_cluster_role(const Request *req, Node roles)
{
    if (node_contains(roles, "cluster-admin") &&
        strings_contain(req->user->groups, "system:masters"))
        return true;
    EACH_ITEM (role, roles)
        if (is_bound(req, "", "ClusterRole", node_text(role)) ||
            is_bound(req, req->id.ns, "ClusterRole", node_text(role)))
            return true;
    return !node_count(roles);
}

Truth requester_matches(const Request *req, Node filter)
{
    Node subjects = node_member(filter, "subjects");
    if (!req->user->name)
        return TRUTH_MAYBE;
    if (node_count(subjects) && !is_among(req, subjects, ""))
        return TRUTH_NO;
    if (has_role(req, node_member(filter, "roles")) &&
        has_cluster_role(req, node_member(filter, "clusterRoles")))
        return TRUTH_YES;
    /* A controller has only the role that it came with; a person's bindings may be kept
     * elsewhere. */
    return req->by || cluster_settings(req->cluster)->complete ? TRUTH_NO : TRUTH_MAYBE;
}
