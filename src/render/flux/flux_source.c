#include "render/flux/flux.h"

typedef enum { SOURCE_OWN, SOURCE_UNSURE, SOURCE_OTHER } SourceOwnership;

DiscoveredObject *flux_find(Survey *survey, const DiscoveredObject *definition, Node reference,
                            const char *kind)
{
    const char *ns = node_text_at(reference, "/namespace"),
               *own_kind = node_text_at(reference, "/kind");
    return definition->cluster
               ? discovered_find(survey->arena, definition->cluster, *own_kind ? own_kind : kind,
                                 *ns ? ns : definition->id.ns, node_text_at(reference, "/name"))
               : NULL;
}

static const char *source_key(Arena *arena, Node reference)
{
    return text_concat(arena, node_text_at(reference, "/kind"), "/",
                       node_text_at(reference, "/name"));
}

/* The directory that a source was found to be made of, or NULL. */
static const char *known_top(Survey *survey, const DiscoveredObject *definition, Node reference)
{
    return definition->cluster
               ? map_get(&definition->cluster->source_tops, source_key(survey->arena, reference))
               : NULL;
}

/* Whether the source is this repository. That of the parent is, since its files were found here. */
static SourceOwnership ownership_of(Survey *survey, const DiscoveredObject *definition,
                                    Node reference, const DiscoveredObject *mine)
{
    const DiscoveredObject *parent = definition->parent;
    if (node_is(node_member(reference, "name"), "flux-system"))
        return SOURCE_OWN;
    if (!parent || !is_flux_kustomization(parent->id) ||
        (parent->root && *parent->root->path == '<'))
        return SOURCE_UNSURE;
    Node parents = node_get(parent->object, "/spec/sourceRef");
    if (node_is(node_member(reference, "name"), node_text(node_member(parents, "name"))) &&
        node_is(node_member(reference, "kind"), node_text(node_member(parents, "kind"))))
        return SOURCE_OWN;
    const DiscoveredObject *theirs = flux_find(survey, parent, parents, "");
    if (!mine || !theirs || !text_equal(mine->id.kind, theirs->id.kind))
        return SOURCE_UNSURE;
    return text_equal(repository_key(survey->arena, node_text_at(mine->object, "/spec/url")),
                      repository_key(survey->arena, node_text_at(theirs->object, "/spec/url")))
               ? SOURCE_OWN
               : SOURCE_OTHER;
}

/* An artifact may have been made of any directory that the definition lies in. The outermost one
 * that has `path` is taken. */
static const char *top_that_has(Survey *survey, const DiscoveredObject *definition,
                                const char *path)
{
    const char *found = NULL;
    for (const char *top = definition->output->path; *top && !path_leaves(top);) {
        top = path_parent(survey->arena, top);
        if (survey_directory(survey, path_join(survey->arena, top, path)))
            found = top;
    }
    return survey_directory(survey, path) ? "" : found;
}

static FluxPlace locate_in_source(Survey *survey, const DiscoveredObject *definition,
                                  Node reference, const char *path)
{
    FluxPlace place = {.source = flux_find(survey, definition, reference, "")};
    SourceOwnership ownership = ownership_of(survey, definition, reference, place.source);
    if (ownership == SOURCE_OTHER || (ownership == SOURCE_UNSURE && !*path))
        return place;
    bool is_git = node_is(node_member(reference, "kind"), "GitRepository");
    const char *known = ownership == SOURCE_OWN ? known_top(survey, definition, reference) : NULL;
    place.top = known && survey_directory(survey, path_join(survey->arena, known, path)) ? known
                : is_git && ownership != SOURCE_OWN ? (survey_directory(survey, path) ? "" : NULL)
                                                    : top_that_has(survey, definition, path);
    if (place.top && definition->cluster && !known)
        map_put(survey->arena, &definition->cluster->source_tops,
                source_key(survey->arena, reference), place.top);
    /* A source that is pinned, or that includes others, may have what this tree lacks. */
    Node spec = place.source ? node_member(place.source->object, "spec") : NO_NODE;
    bool may_differ = is_git && (node_has(spec, "/include") || node_has(spec, "/ref/tag") ||
                                 node_has(spec, "/ref/commit") || node_has(spec, "/ref/semver"));
    if (!place.top && ownership == SOURCE_OWN && definition->parent && !may_differ)
        place.top = known ? known : is_git ? "" : NULL;
    place.path = place.top ? path_join(survey->arena, place.top, path) : NULL;
    return place;
}

/* The most specific of a GitRepository's refs counts. */
static const char *git_ref(Arena *arena, Node ref)
{
    static const char *const keys[] = {"commit", "name", "semver", "tag", "branch"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (*node_spelling(node_member(ref, keys[i])))
            return text_concat(arena, text_equal(keys[i], "semver") ? REMOTE_TAG_RANGE : "",
                               node_spelling(node_member(ref, keys[i])), "");
    return "master";
}

/* Many releases take their charts from one repository. */
static const FluxPlace *top_of_remote(Survey *survey, Remote remote)
{
    Arena *arena = survey->arena;
    FluxPlace *place =
        map_ensure(arena, &survey->git_sources,
                   text_concat(arena, remote.url, "\n", remote.version), sizeof(FluxPlace));
    if (!place->unfetched)
        *place = (FluxPlace){.top = discovery_mount(survey->discovery, remote),
                             .unfetched =
                                 text_concat(arena, remote_text(arena, remote), " ", NOT_FETCHED)};
    return place;
}

FluxPlace flux_locate_in(Survey *survey, const DiscoveredObject *definition, Node reference,
                         const char *path)
{
    Arena *arena = survey->arena;
    FluxPlace place = locate_in_source(survey, definition, reference, path);
    Node spec = place.source ? node_member(place.source->object, "spec") : NO_NODE;
    if (place.path || !place.source || !text_equal(place.source->id.kind, "GitRepository") ||
        node_holds_flag(spec, VALUE_UNKNOWN))
        return place;
    Remote remote = {REMOTE_GIT, node_text_at(spec, "/url"), "",
                     git_ref(arena, node_member(spec, "ref"))};
    const FluxPlace *fetched = top_of_remote(survey, remote);
    place.top = fetched->top;
    place.path = place.top ? path_join(arena, place.top, path) : NULL;
    place.unfetched = fetched->unfetched;
    return place;
}

/* The directory of "@alias/apps/base", with or without a glob after it. */
static const char *copied_directory(Arena *arena, Node path)
{
    const char *text = node_text(path) + strcspn(node_text(path), "/");
    return definition_path(arena, text_slice(arena, text, strcspn(text, "*")));
}

/* Where an ArtifactGenerator takes `path` of one of its artifacts from. */
static FluxPlace locate_before_copying(Survey *survey, const DiscoveredObject *generator,
                                       Node artifact, const char *path)
{
    Arena *arena = survey->arena;
    EACH_ITEM (copy, node_member(artifact, "copy")) {
        const char *written = node_text_at(copy, "/from"),
                   *from = copied_directory(arena, node_member(copy, "from"));
        const char *rest = path_below(path, copied_directory(arena, node_member(copy, "to")));
        const char *alias =
            *written == '@' ? text_slice(arena, written + 1, strcspn(written + 1, "/")) : "";
        Node source = node_find(node_get(generator->object, "/spec/sources"), "alias", alias);
        FluxPlace place =
            rest ? locate_in_source(survey, generator, source, path_join(arena, from, rest))
                 : (FluxPlace){0};
        if (place.path && survey_directory(survey, place.path))
            return place;
    }
    return (FluxPlace){0};
}

FluxPlace flux_locate(Survey *survey, const DiscoveredObject *kustomization)
{
    Node reference = node_get(kustomization->object, "/spec/sourceRef");
    const char *path =
        definition_path(survey->arena, node_text_at(kustomization->object, "/spec/path"));
    if (!node_is(node_member(reference, "kind"), "ExternalArtifact"))
        return flux_locate_in(survey, kustomization, reference, path);
    EACH (generator, discovered_list(kustomization->cluster, "ArtifactGenerator")) {
        Node artifact = node_find(node_get(generator->object, "/spec/artifacts"), "name",
                                  node_text_at(reference, "/name"));
        if (node_exists(artifact))
            return locate_before_copying(survey, generator, artifact, path);
    }
    return (FluxPlace){0};
}
