/* Whether the cluster serves the apiVersion and kind of a manifest. */
#include "systems/kubernetes/apply/served.h"

#include "base/timestamp.h"
#include "generated/catalogue/api.decode.h"
#include "generated/facts/api_lifecycle.h"
#include "systems/kubernetes/crd/crd.h"

int api_release(const Cluster *cluster)
{
    int release = cluster_settings(cluster)->kube_minor;
    return release > RELEASE_NEWEST ? RELEASE_NEWEST : release;
}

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

/* False where the version is not among the removed ones. */
static bool judge_lifecycle(Request *req, Node object)
{
    Node lifecycle = lifecycle_of(req->id), removed = node_member(lifecycle, "removed");
    Node deprecated = node_member(lifecycle, "deprecated"), at = api_version_of(object);
    int release = api_release(req->cluster);
    bool is_removed = release >= node_int(removed, RELEASE_NEVER);
    if (is_removed && !commit_predates(req, removed)) {
        advise_move(req,
                    request_deny(req, RULE_API_REMOVED, at, "Kubernetes 1.%s removed %s %s",
                                 node_text(removed), req->id.api_version, req->id.kind),
                    object);
        request_stop(req);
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
    if (api_release(req->cluster) < kind->since)
        deny_unserved(req, object, kind_meant(req),
                      text_format(req->arena, ": it came with 1.%d", kind->since));
    else if (kind->opt_in)
        cluster_assume(req->cluster, "the API server is told to serve %s, which is off by default",
                       kind->api_version);
}

static void judge_unknown(Request *req, Node object)
{
    if (!is_reserved_group(req->arena, req->id.api_version)) {
        crd_judge_served(req, object);
        return;
    }
    /* Alpha and beta versions come and go, and any may be turned on. */
    const char *version = api_version_only(req->id.api_version);
    bool may_be_opt_in = strstr(req->id.api_version, ".k8s.io/") &&
                         (strstr(version, "alpha") || strstr(version, "beta"));
    const Kind *meant = may_be_opt_in ? NULL : kind_meant(req);
    if (meant || (cluster_settings(req->cluster)->complete && !may_be_opt_in))
        deny_unserved(req, object, meant, "");
    else
        cluster_skip(req->cluster, object, "%s %s is not checked: no default API server has it",
                     req->id.api_version, req->id.kind);
}

static void judge_served(Request *req, Node object)
{
    if (req->settling)
        return;
    int asked = cluster_settings(req->cluster)->kube_minor;
    if (asked > RELEASE_NEWEST)
        cluster_assume(req->cluster, "Kubernetes 1.%d behaves as 1.%d, the newest known release",
                       asked, RELEASE_NEWEST);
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
