/* From a Kustomization to the root that it applies. */
#include "render/flux/flux.h"

#include "base/hash.h"
#include "doc/edit.h"

enum { MOST_DEPENDENCY_DEPTH = 64 };

static void follow(Survey *survey, DiscoveredObject *definition, size_t depth);

/* What a Kustomization depends on is where its variables are most likely made. */
static void open_dependencies(Survey *survey, const DiscoveredObject *definition, size_t depth)
{
    EACH_ITEM (reference, node_get(definition->object, "/spec/dependsOn")) {
        DiscoveredObject *other = flux_find(survey, definition, reference, "Kustomization");
        if (!other || depth >= MOST_DEPENDENCY_DEPTH)
            continue;
        follow(survey, other, depth + 1);
        if (other->root)
            survey_open(survey, other->cluster, other, other->root);
    }
}

static void define(Arena *arena, FluxSettings *settings, Node map, bool secret)
{
    variables_define(arena, &settings->variables, map, secret);
    EACH_MEMBER (name, value, map) {
        /* A Kustomization that applies itself has such a value filled in by its own last run. */
        if (strstr(node_text(value), "${"))
            variables_define(arena, &settings->variables, node_put(arena, NO_NODE, name, value),
                             true);
        if (!is_variable_name(name)) {
            settings->bad_name = name;
            settings->bad_variable = value;
        }
    }
}

static void gather_variables(Survey *survey, const DiscoveredObject *definition, Root *root,
                             FluxSettings *settings, size_t depth)
{
    Arena *arena = survey->arena;
    Node post_build = node_member(settings->spec, "postBuild");
    Variables *variables = &settings->variables;
    EACH_ITEM (reference, node_member(post_build, "substituteFrom")) {
        if (!flux_find(survey, definition, reference, ""))
            open_dependencies(survey, definition, depth);
        const DiscoveredObject *source = flux_find(survey, definition, reference, "");
        if (!source) {
            *variables = (Variables){.open = true};
            continue;
        }
        PUSH(arena, &root->sources, source->output);
        bool secret = text_equal(source->id.kind, "Secret");
        define(arena, settings, node_member(source->object, "data"), secret);
        define(arena, settings, node_member(source->object, "stringData"), secret);
    }
    define(arena, settings, node_member(post_build, "substitute"), false);
    settings->substitutes = variables->open || variables->values.entries.count ||
                            node_is(node_member(post_build, "substituteStrategy"), "Always");
    root->digest = hash_number(root->digest, variables_digest(variables));
    if (settings->substitutes)
        discovery_expect_variables(survey->discovery);
}

static unsigned apply_flags(Node spec)
{
    bool prunes = node_is_true(node_member(spec, "prune"));
    const char *policy = node_text_at(spec, "/deletionPolicy");
    bool cascades =
        !node_is_true(node_member(spec, "suspend")) &&
        (TEXT_IS_ONE_OF(policy, "", "MirrorPrune") ? prunes : !text_equal(policy, "Orphan"));
    return APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS | APPLY_REPEATED | (prunes ? 0 : APPLY_NO_PRUNE) |
           (cascades ? 0 : APPLY_OUTLIVES_OWNER) |
           (node_is_true(node_member(spec, "force")) ? APPLY_FORCE : 0);
}

/* Those above the directory decide what is in it, where no kustomization does. */
static void add_ignore_files(Survey *survey, Root *root, FluxPlace place)
{
    Arena *arena = survey->arena;
    if (*place.path == '<' ||
        snapshot_find(survey->snapshot, path_join(arena, place.path, "kustomization.yaml"), NULL))
        return;
    for (const char *above = place.path;
         *above && !path_leaves(above) && !text_equal(above, place.top);) {
        above = path_parent(arena, above);
        PUSH(arena, &root->also, path_join(arena, above, ".sourceignore"));
    }
}

static Root *root_of(Survey *survey, const DiscoveredObject *definition, FluxPlace place,
                     size_t depth)
{
    Arena *arena = survey->arena;
    FluxSettings *settings = NEW(arena, FluxSettings);
    *settings = (FluxSettings){
        .spec = node_member(definition->object, "spec"),
        .is_implied = definition->is_implied,
        .top = place.top,
        .ignore = place.source ? node_text_at(place.source->object, "/spec/ignore") : ""};
    Root *root = survey_root(survey, definition, place.path, flux_render, settings);
    root->name = text_format(arena, "%s in %s", identity_text(arena, definition->id),
                             definition->cluster->name);
    root->digest =
        hash_text(hash_text(node_hash(settings->spec) + settings->is_implied, settings->ignore),
                  identity_key(arena, definition->id));
    root->apply = apply_flags(settings->spec) | survey_inherited_flags(definition);
    if (place.source && (*settings->ignore || *place.path == '<'))
        PUSH(arena, &root->sources, place.source->output);
    EACH_ITEM (component, node_member(settings->spec, "components"))
        PUSH(arena, &root->also, path_join(arena, place.path, node_text(component)));
    add_ignore_files(survey, root, place);
    gather_variables(survey, definition, root, settings, depth);
    return root;
}

static void follow(Survey *survey, DiscoveredObject *definition, size_t depth)
{
    if (definition->visited)
        return;
    definition->visited = true;
    Node path = node_get(definition->object, "/spec/path"),
         source = node_get(definition->object, "/spec/sourceRef");
    const char *name = identity_text(survey->arena, definition->id);
    if (node_has_flag(path, VALUE_UNKNOWN) || strstr(node_text(path), "${")) {
        survey_skip(survey, definition,
                    "the path of %s holds a variable that only the cluster knows", name);
        return;
    }
    FluxPlace place = flux_locate(survey, definition);
    if (!place.path) {
        const char *why =
            place.unfetched
                ? text_concat(survey->arena, "another repository, and ", place.unfetched, "")
                : text_format(survey->arena, "the %s %s, which is not in this repository",
                              node_text_at(source, "/kind"), node_text_at(source, "/name"));
        flux_skip(survey, definition, place.source,
                  text_format(survey->arena, "%s applies %s of %s", name,
                              path_shown(definition_path(survey->arena, node_text(path))), why));
        return;
    }
    definition->root = root_of(survey, definition, place, depth);
    survey_add(survey, flux_destination(survey, definition), definition, definition->root);
}

void flux_skip(Survey *survey, const DiscoveredObject *definition, const DiscoveredObject *source,
               const char *reason)
{
    survey_skip(survey, definition, "%s", reason);
    if (source && !text_equal(definition_file(source), definition_file(definition)))
        survey_skip(survey, &(DiscoveredObject){.object = node_member(source->object, "kind")},
                    "%s", reason);
}

DiscoveredCluster *flux_destination(Survey *survey, const DiscoveredObject *definition)
{
    Node config = node_get(definition->object, "/spec/kubeConfig");
    const char *name = node_text_at(config, node_has(config, "/secretRef") ? "/secretRef/name"
                                                                           : "/configMapRef/name");
    if (!*name)
        return definition->cluster;
    return survey_cluster(survey, text_concat(survey->arena, definition->cluster->name, "/", name));
}

void flux_follow(Survey *survey, DiscoveredObject *kustomization)
{
    follow(survey, kustomization, 0);
}
