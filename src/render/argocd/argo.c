#include "render/argocd/argo.h"

#include "base/hash.h"
#include "doc/edit.h"
#include "render/argocd/argo_helm.h"
#include "render/gitops/marks.h"

/* How many of the paths that are asked of one repository exist here. */
typedef struct {
    size_t asked, found;
} Evidence;

Nodes argo_sources(Arena *arena, Node application)
{
    Node spec = node_member(application, "spec");
    Nodes sources = {0};
    EACH_ITEM (source, node_member(spec, "sources"))
        PUSH(arena, &sources, source);
    if (!sources.count && node_has(spec, "/source"))
        PUSH(arena, &sources, node_member(spec, "source"));
    return sources;
}

static Nodes sources_of(Arena *arena, const DiscoveredObject *definition)
{
    return is_application(definition->id) ? argo_sources(arena, definition->object) : (Nodes){0};
}

static const char *path_of(Survey *survey, Node source)
{
    return definition_path(survey->arena, node_text(node_member(source, "path")));
}

Strings argo_claims(Survey *survey, const DiscoveredObject *definition)
{
    Strings paths = {0};
    EACH (source, sources_of(survey->arena, definition)) {
        const char *path = path_of(survey, source);
        if (*path && survey_directory(survey, path))
            PUSH(survey->arena, &paths, path);
    }
    return paths;
}

static Evidence *evidence_for(Survey *survey, Node source)
{
    const char *key = repository_key(survey->arena, node_text(node_member(source, "repoURL")));
    void **slot = map_slot(survey->arena, &survey->repositories, key);
    return *slot ? *slot : (*slot = NEW(survey->arena, Evidence));
}

void argo_weigh(Survey *survey, const DiscoveredObject *definition)
{
    EACH (source, sources_of(survey->arena, definition)) {
        const char *path = path_of(survey, source);
        Evidence *evidence = evidence_for(survey, source);
        bool found = *path && survey_directory(survey, path);
        evidence->asked +=
            found || (!argo_source_is_packaged(source) && *path && !definition->is_implied);
        evidence->found += found;
    }
}

static bool is_in_this_repository(Survey *survey, Node source)
{
    const Evidence *evidence = evidence_for(survey, source);
    return evidence->found && 2 * evidence->found >= evidence->asked;
}

/* A repository that only lends values files is this one if those files are here. */
static bool lends_files_from_here(Survey *survey, Node application, Node source)
{
    const char *prefix = text_concat(survey->arena, "$", node_text_at(source, "/ref"), "/");
    EACH (other, node_has(source, "/ref") ? argo_sources(survey->arena, application) : (Nodes){0})
        EACH_ITEM (name, node_get(other, "/helm/valueFiles"))
            if (text_starts_with(node_text(name), prefix) &&
                discovery_find(survey->discovery,
                               definition_path(survey->arena, node_text(name) + strlen(prefix))))
                return true;
    return false;
}

static Remote repository_of(Node source)
{
    const char *revision = node_spelling(node_member(source, "targetRevision"));
    return (Remote){REMOTE_GIT, node_text_at(source, "/repoURL"), "",
                    text_equal(revision, "HEAD") ? "" : revision};
}

/* Where a source's files start: "" for this repository, a mount for another, NULL if not
 * fetched. */
static const char *top_of(Survey *survey, Node application, Node source)
{
    Remote remote = repository_of(source);
    bool is_own =
        is_in_this_repository(survey, source) || lends_files_from_here(survey, application, source);
    if (is_own && (TEXT_IS_ONE_OF(remote.version, "", "main", "master") ||
                   survey_directory(survey, path_of(survey, source))))
        return "";
    return text_starts_with(remote.url, "oci://") || strpbrk(remote.url, "{$")
               ? NULL
               : discovery_mount(survey->discovery, remote);
}

/* Why the source cannot be rendered, or NULL. */
static const char *obstacle_to(Survey *survey, Node source, const char *top)
{
    Arena *arena = survey->arena;
    const char *path = path_of(survey, source);
    if (strstr(path, "{{") || node_has_flag(node_member(source, "path"), VALUE_UNKNOWN))
        return "has a path that only the cluster knows";
    /* Most plugins that are given a kustomization only wrap kustomize, whose render is then the
     * best that can be had. */
    if (node_has(source, "/plugin") &&
        (!top || argo_tool(survey_directory(survey, path_join(arena, top, path)), source) !=
                     ARGO_KUSTOMIZE))
        return "is rendered by a plugin";
    return top ? NULL
               : text_format(arena, "applies %s of another repository, and %s " NOT_FETCHED,
                             path_shown(path), remote_text(arena, repository_of(source)));
}

static Node refs_of(Survey *survey, Node application)
{
    Node refs = NO_NODE;
    EACH (source, argo_sources(survey->arena, application)) {
        const char *top = node_has(source, "/ref") ? top_of(survey, application, source) : NULL;
        if (top)
            refs = node_put(survey->arena, refs, node_text_at(source, "/ref"),
                            node_from_text(survey->arena, top));
    }
    return refs;
}

const char *argo_destination_name(Arena *arena, Node application)
{
    Node destination = node_get(application, "/spec/destination");
    const char *name = node_text_at(destination, "/name");
    if (!*name)
        name = repository_key(arena, node_text_at(destination, "/server"));
    return TEXT_IS_ONE_OF(name, "", IN_CLUSTER) || text_starts_with(name, "kubernetes.default.svc")
               ? NULL
               : name;
}

static DiscoveredCluster *destination_of(Survey *survey, const DiscoveredObject *definition)
{
    const char *name = argo_destination_name(survey->arena, definition->object);
    if (name)
        return survey_cluster(survey, name);
    if (definition->parent)
        strings_add_once(survey->arena, &definition->cluster->former_names, IN_CLUSTER);
    return definition->cluster;
}

static bool has_resources_finalizer(Node application)
{
    EACH_ITEM (finalizer, node_get(application, "/metadata/finalizers"))
        if (text_starts_with(node_text(finalizer), "resources-finalizer.argocd.argoproj.io"))
            return true;
    return false;
}

static bool has_sync_option(Node application, const char *option)
{
    return node_contains(node_get(application, "/spec/syncPolicy/syncOptions"), option);
}

static unsigned apply_flags(Arena *arena, Node application)
{
    Node policy = node_get(application, "/spec/syncPolicy");
    Strings options = {0};
    EACH_ITEM (option, node_member(policy, "syncOptions"))
        PUSH(arena, &options, node_text(option));
    bool is_automated =
        node_has(policy, "/automated") && !node_is_false(node_get(policy, "/automated/enabled"));
    bool prunes = is_automated && node_is_true(node_get(policy, "/automated/prune"));
    return argo_sync_flags(0, options) | (prunes ? 0 : APPLY_NO_PRUNE) |
           (is_automated ? 0 : APPLY_ATTENDED) |
           (is_automated && !strings_contain(options, "ApplyOutOfSyncOnly=true") ? APPLY_EVERY_SYNC
                                                                                 : 0) |
           (has_resources_finalizer(application) ? 0 : APPLY_OUTLIVES_OWNER);
}

static Node rules_that_keep_replicas(Arena *arena, Node application)
{
    Node rules = NO_NODE;
    if (has_sync_option(application, "RespectIgnoreDifferences=true"))
        EACH_ITEM (rule, node_get(application, "/spec/ignoreDifferences"))
            if (node_contains(node_member(rule, "jsonPointers"), "/spec/replicas") ||
                node_contains(node_member(rule, "jqPathExpressions"), ".spec.replicas") ||
                node_contains(node_member(rule, "managedFieldsManagers"),
                              "kube-controller-manager"))
                rules = node_append(arena, rules, rule);
    return rules;
}

static ArgoSettings settings_of(Arena *arena, const DiscoveredObject *definition, Node source)
{
    Node application = definition->object;
    return (ArgoSettings){
        .application = definition->id.name,
        .source = source,
        .destination_ns = node_get(application, "/spec/destination/namespace"),
        .namespace_metadata =
            has_sync_option(application, "CreateNamespace=true")
                ? node_get(application, "/spec/syncPolicy/managedNamespaceMetadata")
                : NO_NODE,
        .keeps_replicas = rules_that_keep_replicas(arena, application),
        .apply = apply_flags(arena, application) | survey_inherited_flags(definition)};
}

/* Applications that differ only in name share one render, unless the name can matter. */
static uint64_t digest_of(const ArgoSettings *settings, const Entry *directory)
{
    uint64_t digest =
        hash_number(node_hash(settings->source) + node_hash(settings->refs), settings->apply);
    digest = hash_number(hash_number(digest, node_hash(settings->namespace_metadata)),
                         node_hash(settings->keeps_replicas));
    return argo_source_uses_name(directory, settings->source)
               ? hash_text(digest, settings->application)
               : digest;
}

static void add_source(Survey *survey, const DiscoveredObject *definition, Node source,
                       const char *top, size_t index)
{
    Arena *arena = survey->arena;
    DiscoveredCluster *cluster = destination_of(survey, definition);
    ArgoSettings settings = settings_of(arena, definition, source);
    settings.refs = refs_of(survey, definition->object);
    bool is_packaged = argo_source_is_packaged(source);
    const char *path =
        is_packaged ? definition_file(definition) : path_join(arena, top, path_of(survey, source));
    const char *which = index ? text_format(arena, " (source %zu)", index + 1) : "";
    Root *root = survey_root(survey, definition, path, argo_render,
                             arena_copy(arena, &settings, sizeof(settings)));
    root->name =
        text_format(arena, "Application %s%s in %s", definition->id.name, which, cluster->name);
    root->digest = digest_of(&settings, survey_directory(survey, path));
    root->default_ns =
        *node_text(settings.destination_ns) ? node_text(settings.destination_ns) : NULL;
    root->keeps_last_objects =
        !node_has(definition->object, "/spec/sources/1") &&
        !node_is_true(node_get(definition->object, "/spec/syncPolicy/automated/allowEmpty"));
    root->prunes_leftovers = !(settings.apply & APPLY_NO_PRUNE);
    root->owner.creates_namespace = has_sync_option(definition->object, "CreateNamespace=true");
    EACH (project, discovered_list(definition->cluster, "AppProject"))
        if (node_is(node_get(definition->object, "/spec/project"), project->id.name))
            root->owner.project = node_detached(arena, project->object);
    root->is_generated = is_packaged;
    root->is_chart = argo_tool(survey_directory(survey, path), source) == ARGO_HELM;
    EACH_ITEM (name, node_get(source, "/helm/valueFiles")) {
        const char *file =
            argo_value_file(arena, is_packaged ? NULL : path, settings.refs, node_text(name));
        if (file)
            PUSH(arena, &root->also,
                 strpbrk(path_name(file), "*?[") ? path_parent(arena, file) : file);
    }
    EACH_ITEM (component, node_get(source, "/kustomize/components"))
        PUSH(arena, &root->also, path_join(arena, path, node_text(component)));
    /* Two Argo CDs may each have an Application of this name, and only one has this cluster. */
    const RootPlacement *namesake = map_get(&survey->by_root_name, root->name);
    if (namesake && !is_packaged && !text_equal(namesake->root->path, path) &&
        cluster != definition->cluster) {
        cluster = survey_cluster(survey,
                                 text_concat(arena, cluster->name, "@", definition->cluster->name));
        root->name =
            text_format(arena, "Application %s%s in %s", definition->id.name, which, cluster->name);
    }
    survey_add(survey, cluster, definition, root);
}

void argo_follow(Survey *survey, const DiscoveredObject *definition)
{
    EACH (source, sources_of(survey->arena, definition)) {
        if (node_has(source, "/ref") && !node_has(source, "/path"))
            continue; /* only lends its files to another source */
        bool is_packaged = argo_source_is_packaged(source);
        if (definition->is_implied && !is_packaged && is_in_this_repository(survey, source) &&
            !strstr(path_of(survey, source), "{{") &&
            !survey_directory(survey, path_of(survey, source)))
            continue; /* the guess that its cluster is selected was wrong */
        const char *top = is_packaged ? "" : top_of(survey, definition->object, source);
        const char *obstacle = obstacle_to(survey, source, top);
        if (obstacle)
            survey_skip(survey, definition, "Application %s %s", definition->id.name, obstacle);
        else
            add_source(survey, definition, source, top, source_at.index);
    }
}
