/* What an Argo CD AppProject forbids its Applications: sources, destinations and kinds. */
#include "base/map.h"
#include "doc/gather.h"
#include "generated/catalogue/reference.h"
#include "kube/kind.h"
#include "kube/references.h"
#include "systems/argocd/argocd.h"

static const char project_kind[] = "AppProject.argoproj.io";

/* Of a glob with classes or alternatives, and of a variable, the answer is not known. */
static bool may_match(const char *text, const char *pattern)
{
    return strpbrk(pattern, "{[$") || strpbrk(text, "{$") || text_matches_wildcard(text, pattern);
}

/* A leading ! allows everything else, and forbids what it matches. */
static bool allows(Strings patterns, const char *text)
{
    bool is_allowed = false;
    EACH (pattern, patterns) {
        if (*pattern == '!' && text_matches_wildcard(text, pattern + 1))
            return false;
        is_allowed |= *pattern == '!' || may_match(text, pattern);
    }
    return is_allowed;
}

static const char *plain_address(Arena *arena, const char *url)
{
    char *plain = text_lower(arena, text_trim(arena, url));
    if (text_ends_with(plain, "/"))
        plain[strlen(plain) - 1] = '\0';
    if (text_ends_with(plain, ".git"))
        plain[strlen(plain) - strlen(".git")] = '\0';
    char *colon = strchr(plain, ':');
    if (colon && colon[1] != '/' && strchr(plain, '@'))
        *colon = '/'; /* git@host:path is ssh://git@host/path */
    return text_replace(arena, text_replace(arena, plain, "ssh://", ""), "oci://", "");
}

/* A global project, which selects others by their labels, may allow more. */
static bool may_inherit(Node project)
{
    EACH_MEMBER (key, value, node_get(project, "/metadata/labels"))
        if (!strstr(key, "kubernetes.io/") && !strstr(key, "helm.sh/") &&
            !strstr(key, "argoproj.io/") && !strstr(key, "fluxcd.io/"))
            return true;
    return node_holds_flag(node_member(project, "spec"), VALUE_UNKNOWN);
}

/* Only a cluster's Secret ties its name to its address, so the two are never compared. */
static bool may_be_the_cluster(Node entry, Node destination)
{
    bool is_comparable = false, is_matched = false;
    EACH_MEMBER (key, value, destination)
        if (TEXT_IS_ONE_OF(key, "name", "server") && *node_text(value) &&
            *node_text(node_member(entry, key))) {
            const char *pattern = node_text(node_member(entry, key));
            is_comparable = true;
            is_matched |= *pattern == '!' || may_match(node_text(value), pattern);
        }
    return is_matched || !is_comparable || (node_has(entry, "/name") && node_has(entry, "/server"));
}

static bool names_the_cluster(Node entry, Node destination)
{
    const char *key = node_has(destination, "/name") ? "name" : "server";
    return node_is(node_member(entry, "server"), "*") ||
           text_matches_wildcard(node_text(node_member(destination, key)),
                                 node_text(node_member(entry, key)));
}

/* A repository's or cluster's Secret that names a project grants it what it describes. */
static bool has_scoped_secret(Cluster *cluster, const char *ns)
{
    EACH (secret, cluster_list(cluster, "Secret", ns))
        if (node_has(secret->stored, "/metadata/labels/argocd.argoproj.io~1secret-type") &&
            (node_has(secret->stored, "/data/project") ||
             node_has(secret->stored, "/stringData/project")))
            return true;
    return false;
}

/* A project without any may have clusters of its
 * own. */
static bool allows_destination(Arena *arena, Node project, Node destination, const char *ns)
{
    Strings namespaces = {0};
    EACH_ITEM (entry, node_get(project, "/spec/destinations"))
        if (*node_text_at(entry, "/namespace") == '!' && may_be_the_cluster(entry, destination) &&
            !names_the_cluster(entry, destination))
            PUSH(arena, &namespaces, "*");
        else if (may_be_the_cluster(entry, destination))
            PUSH(arena, &namespaces, node_text_at(entry, "/namespace"));
    return !node_count(node_get(project, "/spec/destinations")) ||
           (*ns ? allows(namespaces, ns) : namespaces.count > 0);
}

/* The value of the Application that its project forbids, or an empty node. */
static Node forbidden_value(Arena *arena, Node application, Node project)
{
    Node destination = node_get(application, "/spec/destination");
    if (!node_exists(project) || !node_exists(destination) || may_inherit(project))
        return NO_NODE;
    if (!allows_destination(arena, project, destination, node_text_at(destination, "/namespace")))
        return destination;
    Strings repositories = {0};
    EACH_ITEM (url, node_get(project, "/spec/sourceRepos"))
        PUSH(arena, &repositories, plain_address(arena, node_text(url)));
    Nodes urls = node_gather(arena, application,
                             node_has(application, "/spec/sources/0") ? "/spec/sources/*/repoURL"
                                                                      : "/spec/source/repoURL");
    EACH (url, repositories.count ? urls : (Nodes){0})
        if (!allows(repositories, plain_address(arena, node_text(url))))
            return url;
    return NO_NODE;
}

static void check_application(Cluster *cluster, const Object *application)
{
    Arena *arena = cluster_arena(cluster);
    const char *name = node_text_at(application->stored, "/spec/project"), *ns = application->id.ns;
    const Object *project = cluster_find(cluster, project_kind, ns, name);
    Node value = project ? forbidden_value(arena, application->stored, project->stored) : NO_NODE;
    if (!project || !node_exists(value) || has_scoped_secret(cluster, ns))
        return;
    Node old_project = cluster_get(cluster_before(cluster), project_kind, ns,
                                   node_text_at(application->before, "/spec/project"));
    if (node_equal(value, forbidden_value(arena, application->before, old_project))) {
        cluster_count_preexisting(cluster);
        return;
    }
    bool is_source = node_is_scalar(value);
    const char *list = is_source ? "sourceRepos" : "destinations";
    const char *what =
        is_source ? "its repository"
                  : text_format(arena, "the namespace %s of the cluster %s%s",
                                node_text_at(value, "/namespace"), node_text_at(value, "/name"),
                                node_text_at(value, "/server"));
    Finding *finding =
        cluster_report(cluster, application, RULE_REFERENCE_FORBIDDEN_BY_PROJECT,
                       is_source ? value : object_edit_below(application, "/spec/destination"),
                       "is not synced: AppProject %s does not allow %s", name, what);
    finding_add_cause(finding, object_edit_below(project, text_concat(arena, "/spec/", list, "")),
                      "the project's %s", list);
    finding_fix(finding, "add it to the %s of AppProject %s, or choose another project", list,
                name);
}

static bool lists_kind(Node list, const char *group, const char *kind)
{
    EACH_ITEM (entry, list)
        if (may_match(group, node_text_at(entry, "/group")) &&
            may_match(kind, node_text_at(entry, "/kind")))
            return true;
    return false;
}

/* The list of the project that keeps `id` out, or NULL. */
static const char *forbidding_list(Arena *arena, Node project, Identity id)
{
    Scope scope = kind_usual_scope(id.group_kind);
    const char *group = api_group(arena, id.api_version);
    const char *allowed =
        scope == SCOPE_CLUSTER ? "clusterResourceWhitelist" : "namespaceResourceWhitelist";
    const char *denied =
        scope == SCOPE_CLUSTER ? "clusterResourceBlacklist" : "namespaceResourceBlacklist";
    Node spec = node_member(project, "spec");
    if (scope == SCOPE_UNKNOWN || may_inherit(project))
        return NULL;
    EACH_ITEM (entry, node_member(spec, denied))
        if (text_matches_wildcard(group, node_text_at(entry, "/group")) &&
            text_matches_wildcard(id.kind, node_text_at(entry, "/kind")) &&
            (!node_has(entry, "/name") ||
             text_matches_wildcard(id.name, node_text_at(entry, "/name"))))
            return denied;
    if ((scope == SCOPE_CLUSTER || node_count(node_member(spec, allowed))) &&
        !lists_kind(node_member(spec, allowed), group, id.kind))
        return allowed;
    return NULL;
}

static void check_resource(Cluster *cluster, const Object *object, Map *said)
{
    Arena *arena = cluster_arena(cluster);
    const Owner *owner = object->owner;
    const char *project = node_text_at(owner->project, "/metadata/name");
    const char *list = forbidding_list(arena, owner->project, object->id);
    if (list &&
        map_add(arena, said, text_concat(arena, owner->id.name, " ", object->id.group_kind))) {
        cluster_needs_whole_change(cluster);
        Finding *finding = cluster_report(
            cluster, object, RULE_REFERENCE_FORBIDDEN_BY_PROJECT,
            node_member(object->manifest, "kind"),
            "stops the sync of Application %s: the %s of AppProject %s does not allow its kind",
            owner->id.name, list, project);
        finding_fix(finding,
                    "allow %s in the %s of AppProject %s, or apply it from another project",
                    object->id.kind, list, project);
    }
}

static void review(Cluster *cluster, Objects woken)
{
    Arena *arena = cluster_arena(cluster);
    Map applications = {0}, namespaces = {0}, said = {0};
    EACH (object, woken) {
        if (text_equal(object->id.group_kind, APPLICATION_KIND))
            map_put(arena, &applications, identity_key(arena, object->id), object);
        if (text_equal(object->id.group_kind, project_kind) && node_exists(object->before) &&
            map_add(arena, &namespaces, object->id.ns))
            EACH (application, cluster_list(cluster, APPLICATION_KIND, object->id.ns))
                map_put(arena, &applications, identity_key(arena, application->id), application);
        if (object->owner && node_exists(object->owner->project) && object->change &&
            object->change->action == ACTION_CREATE)
            check_resource(cluster, object, &said);
    }
    EACH (application, applications.entries)
        check_application(cluster, application.value);
}

const Controller project_controller = {
    .name = "projects", .step = STEP_REVIEW, .reconcile_all = review};
