#include "render/gitops/survey.h"

/* Definitions may render further definitions without end. */
enum { MOST_GENERATIONS = 32, MOST_ROOTS = 20000 };

bool is_flux_kustomization(Identity id)
{
    return text_equal(id.group_kind, "Kustomization.kustomize.toolkit.fluxcd.io");
}

bool is_application(Identity id)
{
    return text_equal(id.group_kind, "Application.argoproj.io");
}

bool is_application_set(Identity id)
{
    return text_equal(id.group_kind, "ApplicationSet.argoproj.io");
}

DiscoveredCluster *survey_cluster(Survey *survey, const char *name)
{
    void **slot = map_slot(survey->arena, &survey->clusters, name);
    if (!*slot)
        *slot = arena_copy(survey->arena, &(DiscoveredCluster){.name = name},
                           sizeof(DiscoveredCluster));
    return *slot;
}

static const char *object_key(Arena *arena, const char *kind, const char *ns, const char *name)
{
    return text_concat(arena, text_concat(arena, kind, "/", ns), "/", name);
}

/* A file that no root applies has not been given its namespace, which is most often Flux's own. */
DiscoveredObject *discovered_find(Arena *arena, const DiscoveredCluster *cluster, const char *kind,
                                  const char *ns, const char *name)
{
    DiscoveredObject *found = map_get(&cluster->objects, object_key(arena, kind, ns, name));
    return found ? found : map_get(&cluster->objects, object_key(arena, kind, "", name));
}

static const char *place_key(Arena *arena, Node object)
{
    Location at = node_location(object);
    return text_concat(arena, at.origin ? at.origin->path : "", ":", text_from_int(arena, at.line));
}

bool survey_has_reached(const Survey *survey, Node definition)
{
    return map_get(&survey->places, place_key(survey->arena, definition));
}

void survey_record(Survey *survey, DiscoveredObject discovered)
{
    Identity id = discovered.id;
    bool defines = is_flux_kustomization(id) || is_application(id) || is_application_set(id);
    if (!defines && !TEXT_IS_ONE_OF(id.kind, "ConfigMap", "Secret", "GitRepository",
                                    "OCIRepository", "ArtifactGenerator"))
        return;
    DiscoveredObject *kept = arena_copy(survey->arena, &discovered, sizeof(discovered));
    const char *ns = node_has(discovered.object, "/metadata/namespace") ? id.ns : "";
    void **slot = map_slot(survey->arena, &discovered.cluster->objects,
                           object_key(survey->arena, id.kind, ns, id.name));
    *slot = *slot ? *slot : kept;
    if (defines)
        PUSH(survey->arena, &survey->definitions, kept);
    if (defines && discovered.parent)
        map_add(survey->arena, &survey->places, place_key(survey->arena, discovered.object));
}

void survey_open(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                 const Root *root)
{
    void **opened = map_slot(survey->arena, &survey->root_names, root->name);
    if (*opened == survey)
        return;
    *opened = survey;
    const RenderOutput *output = discovery_render(survey->discovery, root);
    EACH (manifest, output->manifests)
        survey_record(survey, (DiscoveredObject){manifest->object, manifest->id, output, cluster,
                                                 .parent = definition, .apply = manifest->apply});
}

void survey_add(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                const Root *root)
{
    if (map_get(&survey->root_names, root->name))
        return;
    size_t generations = 0;
    for (const DiscoveredObject *elder = definition->parent; elder; elder = elder->parent)
        generations++;
    if (generations > MOST_GENERATIONS || survey->root_names.entries.count >= MOST_ROOTS) {
        discovery_skip(survey->discovery, definition->object,
                       "definitions nest over %d deep, or number over %d", MOST_GENERATIONS,
                       MOST_ROOTS);
        return;
    }
    map_put(survey->arena, &survey->root_names, root->name, root);
    discovery_add(survey->discovery, cluster->name, root);
    if (discovery_may_define(survey->discovery, root))
        survey_open(survey, cluster, definition, root);
}

unsigned survey_inherited_flags(const DiscoveredObject *definition)
{
    return definition->apply & APPLY_NO_PRUNE ? APPLY_OUTLIVES_OWNER : 0;
}

const char *definition_file(const DiscoveredObject *definition)
{
    const Origin *origin = node_location(definition->object).origin;
    return origin ? origin->path : "";
}

const Entry *survey_directory(const Survey *survey, const char *path)
{
    const Entry *entry = snapshot_find(survey->snapshot, path, NULL);
    return entry && entry->kind == ENTRY_DIRECTORY ? entry : NULL;
}

const char *definition_path(Arena *arena, const char *path)
{
    return path_clean(arena, path + strspn(path, "/"));
}

const char *repository_key(Arena *arena, const char *url)
{
    const char *scheme = strstr(url, "://");
    const char *start = scheme ? scheme + strlen("://") : url;
    const char *user = memchr(start, '@', strcspn(start, "/"));
    char *key = text_replace(arena, text_lower(arena, user ? user + 1 : start), ":", "/");
    key = path_clean(arena, key);
    if (text_ends_with(key, ".git"))
        key[strlen(key) - strlen(".git")] = '\0';
    return key;
}
