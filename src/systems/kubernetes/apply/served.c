/* Whether the cluster serves the apiVersion and kind of a manifest. */
#include "systems/kubernetes/apply/served.h"

#include "base/timestamp.h"
#include "generated/catalogue/api.decode.h"
#include "generated/facts/api_lifecycle.h"
#include "generated/facts/opt_in_kinds.h"
#include "systems/kubernetes/crd/crd.h"

/* The line of `object` that says what it is. */
static Node api_version_of(Node object)
{
    return node_member(object, "apiVersion");
}

static Node lifecycle_of(Identity id)
{
    Node kinds = node_member(node_member(facts_api_lifecycle(), "versions"), id.api_version);
    Node own = node_member(kinds, id.kind);
    return node_exists(own) ? own : node_member(kinds, "*");
}

const Kind *successor_kind(Identity id)
{
    return kind_find(node_text_at(lifecycle_of(id), "/use"), id.kind);
}

static void advise_move(const Request *req, Finding *finding, Node object)
{
    Node lifecycle = lifecycle_of(req->id);
    const Kind *successor = successor_kind(req->id);
    const char *use = node_text_at(lifecycle, "/use"), *note = node_text_at(lifecycle, "/note");
    if (*use)
        finding_fix(finding, "use %s%s%s", use, *note ? "; there, " : "", note);
    else
        finding_fix(finding, "remove it: %s", note);
    if (successor && successor->since > api_release(req->cluster))
        finding_detail(finding, "%s is served from 1.%d", use, successor->since);
    else if (*use && !*note)
        finding_replace(finding, api_version_of(object), use);
}

static bool commit_predates(const Request *req, Node release)
{
    int64_t committed = cluster_settings(req->cluster)->commit_time;
    Node date = node_member(node_member(facts_api_lifecycle(), "released"), node_text(release));
    Timestamp released;
    return committed && timestamp_parse(node_text(date), &released) && committed < released.seconds;
}

static void deny_removed(Request *req, Node object, Node release)
{
    advise_move(req,
                request_deny(req, RULE_API_REMOVED, api_version_of(object),
                             "Kubernetes 1.%s removed %s %s", node_text(release),
                             req->id.api_version, req->id.kind),
                object);
    request_stop(req);
}

/* False where the version is not among the removed ones. */
static bool judge_lifecycle(Request *req, Node object)
{
    Node lifecycle = lifecycle_of(req->id), removed = node_member(lifecycle, "removed");
    Node deprecated = node_member(lifecycle, "deprecated"), at = api_version_of(object);
    int release = api_release(req->cluster);
    Releases without = releases_since(req->cluster, (int)node_int(removed, RELEASE_NEVER));
    bool is_removed = releases_are_all(req->cluster, without);
    if (is_removed && !commit_predates(req, removed)) {
        deny_removed(req, object, removed);
    } else if (!is_removed && releases_exist(without) && !commit_predates(req, removed)) {
        Proviso earlier = request_limit_to(req, without);
        deny_removed(req, object, removed);
        request_set_proviso(req, earlier);
    } else if (!is_removed && release >= node_int(deprecated, RELEASE_NEVER)) {
        advise_move(req,
                    request_remark(req, RULE_API_DEPRECATED, at,
                                   "%s %s is deprecated since Kubernetes 1.%s%s%s",
                                   req->id.api_version, req->id.kind, node_text(deprecated),
                                   node_exists(removed) ? ", and gone in 1." : "",
                                   node_text(removed)),
                    object);
    }
    return is_removed;
}

static bool is_of_kubernetes(const Kind *kind)
{
    const char *group = strchr(kind->group_kind, '.');
    return !kind->custom && (!group || !strchr(group + 1, '.') || text_ends_with(group, ".k8s.io"));
}

/* No CRD can define a kind in such a group. */
static bool is_reserved_group(Arena *arena, const char *api_version)
{
    const char *group = api_group(arena, api_version);
    if (!strchr(group, '.'))
        return true;
    if (text_ends_with(group, ".k8s.io"))
        EACH (kind, kind_all())
            if (!kind.custom && text_equal(api_group(arena, kind.api_version), group))
                return true;
    return false;
}

/* The served kind of Kubernetes that `id` is a slip for, or NULL. */
static const Kind *kind_meant(const Request *req)
{
    Kinds all = kind_all();
    const Kind *same_name = NULL;
    Strings names = {0};
    EACH_REF (kind, all) {
        if (!is_of_kubernetes(kind) || kind->opt_in ||
            !kind_is_served(kind, api_release(req->cluster)))
            continue;
        if (text_equal(kind->name, req->id.kind) &&
            (!same_name || !strstr(kind->api_version, "beta")))
            same_name = kind;
        /* OpenShift's Template was once in v1, and is no slip for PodTemplate. */
        if (text_equal(kind->api_version, req->id.api_version) &&
            strlen(kind->name) <= strlen(req->id.kind) + 2)
            PUSH(req->arena, &names, kind->name);
    }
    /* A kind that is only served on request is no slip: a later release may have this version. */
    bool is_real = same_name || kind_versions(req->id.group_kind).count;
    const char *closest = is_real ? NULL : text_closest(req->id.kind, names);
    return closest ? kind_find(req->id.api_version, closest) : same_name;
}

static void deny_unserved(Request *req, Node object, const Kind *meant, const char *why)
{
    bool misspelled = meant && !text_equal(meant->name, req->id.kind);
    Node at = misspelled ? node_member(object, "kind") : api_version_of(object);
    Finding *finding =
        request_deny(req, RULE_API_NOT_SERVED, at, "Kubernetes 1.%d has no %s in %s%s",
                     api_release(req->cluster), req->id.kind, req->id.api_version, why);
    if (meant) {
        finding_fix(finding, "use %s", misspelled ? meant->name : meant->api_version);
        finding_replace(finding, at, misspelled ? meant->name : meant->api_version);
    }
    request_stop(req);
}

static void judge_known(Request *req, Node object, const Kind *kind)
{
    Releases without = releases_before(req->cluster, kind->since);
    if (releases_exist(without)) {
        Proviso earlier = request_limit_to(req, without);
        deny_unserved(req, object, kind_meant(req),
                      text_format(req->arena, ": it came with 1.%d", kind->since));
        request_set_proviso(req, earlier);
    } else if (kind->opt_in) {
        cluster_assume(req->cluster, "the API server is told to serve %s, which is off by default",
                       kind->api_version);
    }
}

/* Whether the cluster may be told to serve it. A release that is not modelled may have any. */
static bool may_be_opt_in(const Request *req)
{
    const char *version = api_version_only(req->id.api_version);
    if (cluster_settings(req->cluster)->kube_is_newer)
        return strstr(version, "alpha") || strstr(version, "beta");
    Node span = node_member(node_member(facts_opt_in_kinds(), req->id.api_version), req->id.kind);
    return node_exists(span) && releases_exist(releases_within(cluster_releases(req->cluster),
                                                               (int)node_int(node_at(span, 0), 0),
                                                               (int)node_int(node_at(span, 1), 0)));
}

static void judge_unknown(Request *req, Node object)
{
    if (!is_reserved_group(req->arena, req->id.api_version)) {
        crd_judge_served(req, object);
        return;
    }
    bool is_opt_in = may_be_opt_in(req);
    const Kind *meant = is_opt_in ? NULL : kind_meant(req);
    if (meant || (cluster_settings(req->cluster)->complete && !is_opt_in))
        deny_unserved(req, object, meant, "");
    else
        cluster_skip(req->cluster, object, "%s %s is not checked: no default API server has it",
                     req->id.api_version, req->id.kind);
}

static void judge_served(Request *req, Node object)
{
    if (req->settling)
        return;
    if (judge_lifecycle(req, object))
        return;
    const Kind *kind = kind_find(req->id.api_version, req->id.kind);
    if (kind)
        judge_known(req, object, kind);
    else
        judge_unknown(req, object);
}

const Stage served_stage = {.name = "api-server",
                            .phase = PHASE_APPLY,
                            .on = ON_WRITE,
                            .validate = judge_served,
                            .certain = true};
