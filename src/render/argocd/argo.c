#include "render/argocd/argo.h"

#include "render/argocd/argo_helm.h"
#include "render/gitops/marks.h"

/* How many of the paths that are asked of one repository exist here. */
typedef struct {
    size_t asked, found;
} Evidence;

static Nodes sources_of(Arena *arena, const DiscoveredObject *definition)
{
    Node spec = node_member(definition->object, "spec");
    Nodes sources = {0};
    if (!is_application(definition->id))
        return sources;
    EACH_ITEM (source, node_member(spec, "sources"))
        PUSH(arena, &sources, source);
    if (!sources.count && node_has(spec, "/source"))
        PUSH(arena, &sources, node_member(spec, "source"));
    return sources;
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
        evidence->asked += *path != '\0';
        evidence->found += *path && survey_directory(survey, path);
    }
}

static bool is_in_this_repository(Survey *survey, Node source)
{
    const Evidence *evidence = evidence_for(survey, source);
    return evidence->found && 2 * evidence->found >= evidence->asked;
}

/* Why the source cannot be rendered from these files, or NULL. */
static const char *obstacle_to(Survey *survey, Node source)
{
    Arena *arena = survey->arena;
    const char *path = path_of(survey, source), *revision = node_text_at(source, "/targetRevision");
    if (node_has(source, "/chart"))
        return text_format(arena, "installs the remote chart %s", node_text_at(source, "/chart"));
    if (!is_in_this_repository(survey, source))
        return text_format(arena, "applies %s of another repository", path_shown(path));
    if (!survey_directory(survey, path) && !TEXT_IS_ONE_OF(revision, "", "HEAD", "main", "master"))
        return text_format(arena, "applies %s as it is in %s", path, revision);
    if (node_has(source, "/plugin"))
        return "is rendered by a plugin";
    return NULL;
}

static DiscoveredCluster *destination_of(Survey *survey, const DiscoveredObject *definition)
{
    Node destination = node_get(definition->object, "/spec/destination");
    const char *name = node_text_at(destination, "/name");
    if (!*name)
        name = repository_key(survey->arena, node_text_at(destination, "/server"));
    if (!TEXT_IS_ONE_OF(name, "", IN_CLUSTER) && !text_starts_with(name, "kubernetes.default.svc"))
        return survey_cluster(survey, name);
    /* That is where Argo CD runs, wherever the Applications on the way here were sent. */
    while (definition->parent && !is_flux_kustomization(definition->parent->id))
        definition = definition->parent;
    return definition->cluster;
}

static bool has_resources_finalizer(Node application)
{
    EACH_ITEM (finalizer, node_get(application, "/metadata/finalizers"))
        if (text_starts_with(node_text(finalizer), "resources-finalizer.argocd.argoproj.io"))
            return true;
    return false;
}

static unsigned apply_flags(Arena *arena, Node application)
{
    Node policy = node_get(application, "/spec/syncPolicy");
    Strings options = {0};
    EACH_ITEM (option, node_member(policy, "syncOptions"))
        PUSH(arena, &options, node_text(option));
    bool prunes = node_is_true(node_get(policy, "/automated/prune")) &&
                  !node_is_false(node_get(policy, "/automated/enabled"));
    return argo_sync_flags(0, options) | (prunes ? 0 : APPLY_NO_PRUNE) |
           (has_resources_finalizer(application) ? 0 : APPLY_OUTLIVES_OWNER);
}

static void add_source(Survey *survey, const DiscoveredObject *definition, Node source,
                       size_t index)
{
    Arena *arena = survey->arena;
    DiscoveredCluster *cluster = destination_of(survey, definition);
    const char *ns = node_text_at(definition->object, "/spec/destination/namespace");
    const char *which = index ? text_format(arena, " (source %zu)", index + 1) : "";
    ArgoSettings settings = {definition->id.name, source,
                             apply_flags(arena, definition->object) |
                                 survey_inherited_flags(definition)};
    Root *root = NEW(arena, Root);
    *root = (Root){
        .name =
            text_format(arena, "Application %s%s in %s", definition->id.name, which, cluster->name),
        .path = path_of(survey, source),
        .also = argo_value_files(arena, path_of(survey, source), source),
        .owner = definition->id,
        .defined_in = definition_file(definition),
        .render = argo_render,
        .settings = arena_copy(arena, &settings, sizeof(settings)),
        .digest = node_hash(source) + settings.apply,
        .default_ns = *ns ? ns : NULL,
    };
    PUSH(arena, &root->sources, definition->output);
    EACH_ITEM (component, node_get(source, "/kustomize/components"))
        PUSH(arena, &root->also, path_join(arena, root->path, node_text(component)));
    survey_add(survey, cluster, definition, root);
}

void argo_follow(Survey *survey, const DiscoveredObject *definition)
{
    EACH (source, sources_of(survey->arena, definition)) {
        if (node_has(source, "/ref") && !node_has(source, "/path"))
            continue; /* only lends its files to another source */
        const char *obstacle = obstacle_to(survey, source);
        if (obstacle)
            discovery_skip(survey->discovery, definition->object, "Application %s %s",
                           definition->id.name, obstacle);
        else
            add_source(survey, definition, source, source_at.index);
    }
}
