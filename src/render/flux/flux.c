#include "render/flux/flux.h"

#include "base/hash.h"
#include "doc/edit.h"

enum { MOST_DEPENDENCY_DEPTH = 64 };

static const char *namespace_of(const DiscoveredObject *definition, Node reference)
{
    const char *ns = node_text(node_member(reference, "namespace"));
    return *ns ? ns : definition->id.ns;
}

static const DiscoveredObject *source_of(Survey *survey, const DiscoveredObject *definition)
{
    Node source = node_get(definition->object, "/spec/sourceRef");
    return definition->cluster
               ? discovered_find(survey->arena, definition->cluster, node_text_at(source, "/kind"),
                                 namespace_of(definition, source), node_text_at(source, "/name"))
               : NULL;
}

typedef enum { SOURCE_OWN, SOURCE_UNSURE, SOURCE_OTHER } Ownership;

/* Whether the source is this repository. That of the parent is, since its files were found here. */
static Ownership ownership_of(Survey *survey, const DiscoveredObject *definition)
{
    const DiscoveredObject *parent = definition->parent;
    Node source = node_get(definition->object, "/spec/sourceRef");
    Node name = node_member(source, "name");
    if (node_is(name, "flux-system"))
        return SOURCE_OWN;
    if (!parent || !is_flux_kustomization(parent->id))
        return SOURCE_UNSURE;
    Node parents = node_get(parent->object, "/spec/sourceRef");
    if (node_equal(name, node_member(parents, "name")) &&
        node_equal(node_member(source, "kind"), node_member(parents, "kind")))
        return SOURCE_OWN;

    const DiscoveredObject *mine = source_of(survey, definition),
                           *theirs = source_of(survey, parent);
    if (!mine || !theirs || !text_equal(mine->id.kind, theirs->id.kind))
        return SOURCE_UNSURE;
    return text_equal(repository_key(survey->arena, node_text_at(mine->object, "/spec/url")),
                      repository_key(survey->arena, node_text_at(theirs->object, "/spec/url")))
               ? SOURCE_OWN
               : SOURCE_OTHER;
}

/* The directory of "@alias/apps/base", with or without a glob after it. */
static const char *copied_directory(Arena *arena, Node path)
{
    const char *text = node_text(path) + strcspn(node_text(path), "/");
    return definition_path(arena, text_slice(arena, text, strcspn(text, "*")));
}

/* Where an ArtifactGenerator takes a path of one of its artifacts from, or NULL. */
static const char *path_before_copying(Survey *survey, Node artifact, const char *path)
{
    EACH_ITEM (copy, node_member(artifact, "copy")) {
        const char *rest =
            path_below(path, copied_directory(survey->arena, node_member(copy, "to")));
        const char *from = copied_directory(survey->arena, node_member(copy, "from"));
        if (rest && survey_directory(survey, path_join(survey->arena, from, rest)))
            return path_join(survey->arena, from, rest);
    }
    return NULL;
}

static const char *generated_path(Survey *survey, const DiscoveredObject *definition,
                                  const char *path)
{
    const char *name = node_text_at(definition->object, "/spec/sourceRef/name");
    EACH (entry, definition->cluster->objects.entries) {
        const DiscoveredObject *generator = entry.value;
        Node artifact = node_find(node_get(generator->object, "/spec/artifacts"), "name", name);
        if (node_exists(artifact))
            return path_before_copying(survey, artifact, path);
    }
    return NULL;
}

/* An artifact may have been made of a subdirectory: any that the definition lies in is tried. */
static const char *path_in_artifact(Survey *survey, const DiscoveredObject *definition,
                                    const char *path)
{
    const char *found = NULL;
    for (const char *top = definition->output->path; *top;) {
        top = path_parent(survey->arena, top);
        if (survey_directory(survey, path_join(survey->arena, top, path)))
            found = path_join(survey->arena, top, path);
    }
    return found;
}

static const char *written_path(Survey *survey, const DiscoveredObject *definition)
{
    return definition_path(survey->arena, node_text_at(definition->object, "/spec/path"));
}

/* The directory that it applies; NULL where that is not in this repository. */
static const char *locate(Survey *survey, const DiscoveredObject *definition, Ownership ownership)
{
    const char *path = written_path(survey, definition);
    const char *kind = node_text_at(definition->object, "/spec/sourceRef/kind");
    if (text_equal(kind, "ExternalArtifact"))
        return definition->cluster ? generated_path(survey, definition, path) : NULL;
    if (ownership == SOURCE_OTHER || (ownership == SOURCE_UNSURE && !*path))
        return NULL;
    if (survey_directory(survey, path))
        return path;
    bool may_be_part = ownership == SOURCE_OWN || !text_equal(kind, "GitRepository");
    return may_be_part ? path_in_artifact(survey, definition, path) : NULL;
}

Strings flux_claims(Survey *survey, const DiscoveredObject *definition)
{
    Strings paths = {0};
    const char *path = locate(survey, definition, ownership_of(survey, definition));
    if (path)
        PUSH(survey->arena, &paths, path);
    return paths;
}

static void follow(Survey *survey, DiscoveredObject *definition, size_t depth);

/* What a Kustomization depends on is where its variables are most likely made. */
static void open_dependencies(Survey *survey, const DiscoveredObject *definition, size_t depth)
{
    EACH_ITEM (reference, node_get(definition->object, "/spec/dependsOn")) {
        DiscoveredObject *other =
            discovered_find(survey->arena, definition->cluster, "Kustomization",
                            namespace_of(definition, reference), node_text_at(reference, "/name"));
        if (!other || depth >= MOST_DEPENDENCY_DEPTH)
            continue;
        follow(survey, other, depth + 1);
        if (other->root)
            survey_open(survey, other->cluster, other, other->root);
    }
}

static const DiscoveredObject *variable_source(Survey *survey, const DiscoveredObject *definition,
                                               Node reference, size_t depth)
{
    const char *kind = node_text_at(reference, "/kind"), *name = node_text_at(reference, "/name");
    if (!discovered_find(survey->arena, definition->cluster, kind, definition->id.ns, name))
        open_dependencies(survey, definition, depth);
    return discovered_find(survey->arena, definition->cluster, kind, definition->id.ns, name);
}

static void gather_variables(Survey *survey, const DiscoveredObject *definition, Root *root,
                             FluxSettings *settings, size_t depth)
{
    Arena *arena = survey->arena;
    Node post_build = node_member(settings->spec, "postBuild");
    Variables *variables = &settings->variables;
    EACH_ITEM (reference, node_member(post_build, "substituteFrom")) {
        const DiscoveredObject *source = variable_source(survey, definition, reference, depth);
        if (!source) {
            *variables = (Variables){.open = true};
            continue;
        }
        PUSH(arena, &root->sources, source->output);
        bool secret = text_equal(source->id.kind, "Secret");
        variables_define(arena, variables, node_member(source->object, "data"), secret);
        variables_define(arena, variables, node_member(source->object, "stringData"), secret);
    }
    variables_define(arena, variables, node_member(post_build, "substitute"), false);
    settings->substitutes = variables->open || variables->values.entries.count ||
                            node_is(node_member(post_build, "substituteStrategy"), "Always");
    root->digest = hash_number(root->digest, variables_digest(variables));
}

/* With a kubeConfig it applies to another cluster than the one that it is in. */
static DiscoveredCluster *destination_of(Survey *survey, const DiscoveredObject *definition)
{
    Node config = node_get(definition->object, "/spec/kubeConfig");
    const char *name = node_text_at(config, node_has(config, "/secretRef") ? "/secretRef/name"
                                                                           : "/configMapRef/name");
    if (!*name)
        return definition->cluster;
    return survey_cluster(survey, text_concat(survey->arena, definition->cluster->name, "/", name));
}

static unsigned apply_flags(Node spec)
{
    bool prunes = node_is_true(node_member(spec, "prune"));
    const char *policy = node_text_at(spec, "/deletionPolicy");
    bool cascades =
        TEXT_IS_ONE_OF(policy, "", "MirrorPrune") ? prunes : !text_equal(policy, "Orphan");
    return APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS | (prunes ? 0 : APPLY_NO_PRUNE) |
           (cascades ? 0 : APPLY_OUTLIVES_OWNER) |
           (node_is_true(node_member(spec, "force")) ? APPLY_FORCE : 0);
}

static Root *root_of(Survey *survey, const DiscoveredObject *definition, const char *path,
                     size_t depth)
{
    Arena *arena = survey->arena;
    FluxSettings *settings = NEW(arena, FluxSettings);
    settings->spec = node_member(definition->object, "spec");
    Root *root = NEW(arena, Root);
    *root = (Root){.name = text_format(arena, "%s in %s", identity_text(arena, definition->id),
                                       definition->cluster->name),
                   .path = path,
                   .render = flux_render,
                   .settings = settings,
                   .digest = node_hash(settings->spec),
                   .owner = definition->id,
                   .defined_in = definition_file(definition),
                   .apply = apply_flags(settings->spec) | survey_inherited_flags(definition)};
    PUSH(arena, &root->sources, definition->output);
    EACH_ITEM (component, node_member(settings->spec, "components"))
        PUSH(arena, &root->also, path_join(arena, path, node_text(component)));
    gather_variables(survey, definition, root, settings, depth);
    return root;
}

static void follow(Survey *survey, DiscoveredObject *definition, size_t depth)
{
    if (definition->visited)
        return;
    definition->visited = true;
    Ownership ownership = ownership_of(survey, definition);
    const char *path = locate(survey, definition, ownership);
    Node source = node_get(definition->object, "/spec/sourceRef");
    bool is_missing = !path && ownership == SOURCE_OWN && definition->parent &&
                      node_is(node_member(source, "kind"), "GitRepository");
    if (node_has_flag(node_get(definition->object, "/spec/path"), VALUE_UNKNOWN)) {
        discovery_skip(survey->discovery, definition->object,
                       "the path of %s holds a variable that only the cluster knows",
                       identity_text(survey->arena, definition->id));
    } else if (path || is_missing) {
        definition->root =
            root_of(survey, definition, path ? path : written_path(survey, definition), depth);
        survey_add(survey, destination_of(survey, definition), definition, definition->root);
    } else {
        discovery_skip(survey->discovery, definition->object,
                       "%s applies %s of the %s %s, which is not in this repository",
                       identity_text(survey->arena, definition->id),
                       path_shown(written_path(survey, definition)), node_text_at(source, "/kind"),
                       node_text_at(source, "/name"));
    }
}

void flux_follow(Survey *survey, DiscoveredObject *definition)
{
    follow(survey, definition, 0);
}
