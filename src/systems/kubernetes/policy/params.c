#include "systems/kubernetes/policy/params.h"

#include "kube/kind.h"
#include "kube/selector.h"

/* Where no schema tells the scope, the objects that are given do. */
static const char *namespace_of(Request *req, const char *kind, Node ref)
{
    if (*node_text_at(ref, "/namespace"))
        return node_text_at(ref, "/namespace");
    Scope scope = kind_scope(kind);
    bool cluster_wide =
        scope == SCOPE_CLUSTER ||
        (scope == SCOPE_UNKNOWN && cluster_recall_all(req->cluster, kind, "").count);
    return cluster_wide ? "" : req->id.ns;
}

static Ruling rule_on_absence(Request *req, Node ref, const char *what, bool certain)
{
    Ruling ruling = {.kind = RULING_PASS, .clause = ref};
    bool denies = !node_is(node_member(ref, "parameterNotFoundAction"), "Allow");
    if (denies) {
        ruling.kind = certain ? RULING_ERROR : RULING_UNKNOWN;
        ruling.message = text_format(
            req->arena, certain ? "its parameter, %s, does not exist" : "%s, which is in no input",
            what);
    } else if (!certain) {
        cluster_assume(req->cluster, "%s, a policy's optional parameter, does not exist", what);
    }
    return ruling;
}

Params params_find(Request *req, Node param_kind, Node param_ref)
{
    static Node const nothing = {0};
    if (!node_is_set(param_kind) || !node_is_set(param_ref))
        return (Params){.each = {(Node *)&nothing, 1, 1}};

    Arena *arena = req->arena;
    const char *short_kind = node_text_at(param_kind, "/kind");
    const char *kind = group_kind_of(arena, node_text_at(param_kind, "/apiVersion"), short_kind);
    const char *ns = namespace_of(req, kind, param_ref), *name = node_text_at(param_ref, "/name");
    Params params = {0};
    if (*name) {
        Node param = object_expected(cluster_recall(req->cluster, kind, ns, name));
        if (node_exists(param))
            PUSH(arena, &params.each, param);
    } else {
        EACH (object, cluster_recall_all(req->cluster, kind, ns)) {
            Node param = object_expected(object);
            if (node_exists(param) && selector_matches(node_member(param_ref, "selector"),
                                                       node_get(param, "/metadata/labels")))
                PUSH(arena, &params.each, param);
        }
    }
    if (params.each.count)
        return params;

    const char *what = *name ? text_format(arena, "%s %s%s%s", short_kind, ns, *ns ? "/" : "", name)
                             : text_format(arena, "a %s that the selector matches%s%s", short_kind,
                                           *ns ? " in " : "", ns);
    bool certain = *name ? cluster_presence(req->cluster, kind, ns, name) == MISSING
                         : cluster_settings(req->cluster)->complete;
    params.ruling = rule_on_absence(req, param_ref, what, certain);
    return params;
}
