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

bool is_helm_release(Identity id)
{
    return text_equal(id.group_kind, "HelmRelease.helm.toolkit.fluxcd.io");
}

bool is_definition(Identity id)
{
    return is_flux_kustomization(id) || is_application(id) || is_application_set(id) ||
           text_equal(id.group_kind, "ResourceSet.fluxcd.controlplane.io");
}

bool is_cluster_secret(Node object)
{
    return node_is(node_get(object, "/metadata/labels/argocd.argoproj.io~1secret-type"), "cluster");
}

Node flux_instance_sync(const Manifest *manifest)
{
    return text_equal(manifest->id.kind, "FluxInstance") ? node_get(manifest->object, "/spec/sync")
           : text_equal(manifest->id.kind, "HelmRelease")
               ? node_get(manifest->object, "/spec/values/instance/sync")
               : NO_NODE;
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

DiscoveredObjects discovered_list(const DiscoveredCluster *cluster, const char *kind)
{
    const DiscoveredObjects *list = cluster ? map_get(&cluster->kinds, kind) : NULL;
    return list ? *list : (DiscoveredObjects){0};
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
    Arena *arena = survey->arena;
    Identity id = discovered.id;
    bool defines = is_definition(id) || is_helm_release(id);
    if (!defines && !TEXT_IS_ONE_OF(id.kind, "ConfigMap", "Secret", "GitRepository",
                                    "OCIRepository", "HelmRepository", "HelmChart",
                                    "ArtifactGenerator", "ResourceSetInputProvider", "AppProject"))
        return;
    DiscoveredObject *kept = arena_copy(arena, &discovered, sizeof(discovered));
    if (text_ends_with(id.group_kind, ".fluxcd.io"))
        discovery_note_followed(survey->discovery, id);
    const char *ns = node_has(discovered.object, "/metadata/namespace") ? id.ns : "";
    void **slot =
        map_slot(arena, &discovered.cluster->objects, object_key(arena, id.kind, ns, id.name));
    if (!*slot) {
        *slot = kept;
        DiscoveredObjects *list =
            map_ensure(arena, &discovered.cluster->kinds, id.kind, sizeof(DiscoveredObjects));
        PUSH(arena, list, kept);
    }
    if (defines)
        PUSH(arena, &survey->definitions, kept);
    if (defines && discovered.parent)
        map_add(arena, &survey->places, place_key(arena, discovered.object));
}

static RootPlacement *place(Survey *survey, RootPlacement placement)
{
    RootPlacement *kept = arena_copy(survey->arena, &placement, sizeof(placement));
    PUSH(survey->arena, &survey->placements, kept);
    return kept;
}

bool survey_open_candidate(Survey *survey, EntryCandidate *candidate)
{
    const RenderOutput *output = discovery_open(survey->discovery, candidate->output);
    if (output)
        candidate->output = output;
    return output != NULL;
}

void survey_add_seed(Survey *survey, DiscoveredCluster *cluster, const EntryCandidate *candidate)
{
    place(survey, (RootPlacement){.cluster = cluster, .seed = candidate->output});
}

void survey_start(Survey *survey, DiscoveredCluster *cluster, const EntryCandidate *candidate)
{
    survey_add_seed(survey, cluster, candidate);
    EACH (manifest, candidate->output->manifests)
        if (!survey_has_reached(survey, manifest->object))
            survey_record(survey, (DiscoveredObject){manifest->object, manifest->id,
                                                     candidate->output, .cluster = cluster});
}

bool survey_is_guess(const Survey *survey, const RenderOutput *candidate)
{
    const Root *root = discovery_root_of(survey->discovery, candidate);
    return root && root->may_lack_values && !root->also.count;
}

static bool holds_a_blank(Node values)
{
    if (node_is_scalar(values) && node_is_set(values))
        return !*node_spelling(values);
    bool holds = !node_is_set(values);
    for (size_t i = 0; i < node_count(values); i++)
        holds |= holds_a_blank(node_at(values, i));
    return holds;
}

static void note_start(const Survey *survey, const DiscoveredObject *definition, Root *root)
{
    while (definition->parent)
        definition = definition->parent;
    const Root *start = discovery_root_of(survey->discovery, definition->output);
    root->is_from_config = start && start->is_from_config;
    if (!start || !survey_is_guess(survey, definition->output))
        return;
    root->guessed_from = path_shown(start->path);
    EACH (anchor, definition->output->anchors)
        root->guessed_from_blanks |= !node_count(anchor.values) || holds_a_blank(anchor.values);
}

Root *survey_root(Survey *survey, const DiscoveredObject *definition, const char *path,
                  void (*render)(RenderJob *, const Root *), const void *settings)
{
    Root *root = NEW(survey->arena, Root);
    *root = (Root){.path = path,
                   .render = render,
                   .settings = settings,
                   .arena = survey->arena,
                   .owner.id = definition->id,
                   .owner_at = node_location(node_get(definition->object, "/metadata/name")),
                   .defined_in = definition_file(definition)};
    note_start(survey, definition, root);
    PUSH(survey->arena, &root->sources, definition->output);
    EACH (input, definition->inputs)
        PUSH(survey->arena, &root->also, input);
    return root;
}

void survey_open(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                 const Root *root)
{
    RootPlacement *placement = map_get(&survey->by_root_name, root->name);
    if (!placement || placement->opened)
        return;
    const RenderOutput *output = placement->opened =
        discovery_render(survey->discovery, placement->root);
    EACH (manifest, output->manifests)
        survey_record(survey, (DiscoveredObject){manifest->object, manifest->id, output, cluster,
                                                 .parent = definition, .apply = manifest->apply});
}

void survey_add(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                const Root *root)
{
    if (map_get(&survey->by_root_name, root->name))
        return;
    size_t generations = 0;
    for (const DiscoveredObject *elder = definition->parent; elder; elder = elder->parent)
        generations++;
    if (generations > MOST_GENERATIONS || survey->placements.count >= MOST_ROOTS) {
        survey_skip(survey, definition, "definitions nest over %d deep, or number over %d",
                    MOST_GENERATIONS, MOST_ROOTS);
        return;
    }
    RootPlacement *placement = place(survey, (RootPlacement){.cluster = cluster, .root = root});
    const char *dead_end = root->guessed_from ? discovery_dead_end(survey->discovery, root) : NULL;
    if (dead_end) {
        placement->is_dead_end = true;
        survey_skip(survey, definition,
                    "%s %s is not followed, because nothing says which values %s is installed "
                    "with: name a release of it in .preadmit.yaml. With its defaults, %s",
                    definition->id.kind, definition->id.name, root->guessed_from, dead_end);
        return;
    }
    map_put(survey->arena, &survey->by_root_name, root->name, placement);
    if (!root->is_generated)
        map_put(survey->arena, &survey->by_root_path, root->path, placement);
    if (discovery_may_define(survey->discovery, root))
        survey_open(survey, cluster, definition, root);
}

void survey_skip(Survey *survey, const DiscoveredObject *definition, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *reason = text_vformat(survey->arena, format, arguments);
    va_end(arguments);
    discovery_skip(survey->discovery, definition->object,
                   (Skipped){definition_file(definition), reason});
    EACH (input, definition->inputs)
        discovery_skip(survey->discovery, NO_NODE, (Skipped){input, reason});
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
    const Entry *entry = discovery_find(survey->discovery, path);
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
