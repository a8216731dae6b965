/* What kustomize-controller makes of a Kustomization's directory. */
#include "doc/edit.h"
#include "render/flux/flux.h"
#include "render/gitops/directory.h"
#include "render/gitops/marks.h"
#include "render/kustomize/kustomize.h"

/* Those that do not exist are left out where the definition allows it. */
static Node components_of(RenderJob *job, const Root *root, Node spec)
{
    Arena *arena = job_arena(job);
    bool optional = node_is_true(node_member(spec, "ignoreMissingComponents"));
    Builder components = builder_new(arena, node_member(spec, "components"));
    EACH_ITEM (name, node_member(spec, "components"))
        if (!optional || job_find(job, path_join(arena, root->path, node_text(name)), NULL))
            builder_add(&components, name);
    return builder_list(&components);
}

static Node edit_kustomization(RenderJob *job, Node kustomization, const void *context)
{
    static const char *const overrides[][2] = {{"targetNamespace", "namespace"},
                                               {"namePrefix", "namePrefix"},
                                               {"nameSuffix", "nameSuffix"}};
    const Root *root = context;
    Node spec = ((const FluxSettings *)root->settings)->spec;
    Arena *arena = job_arena(job);
    for (size_t i = 0; i < COUNT_OF(overrides); i++) {
        Node value = node_member(spec, overrides[i][0]);
        if (*node_text(value))
            kustomization = node_put(arena, kustomization, overrides[i][1], value);
    }
    kustomization = kustomize_append(arena, kustomization, "patches", node_member(spec, "patches"));
    kustomization =
        kustomize_append(arena, kustomization, "components", components_of(job, root, spec));
    return kustomize_set_named(arena, kustomization, "images", node_member(spec, "images"));
}

static Node with_common_metadata(Arena *arena, Node object, Node common)
{
    EACH_MEMBER (key, pairs, common) {
        Node metadata = node_member(object, "metadata");
        Node all = node_put_all(arena, node_member(metadata, key), pairs);
        object = node_put(arena, object, "metadata", node_put(arena, metadata, key, all));
    }
    return object;
}

/* Without a kustomization, Flux writes one that lists every manifest and kustomization below. */
static Node implied_kustomization(RenderJob *job, const Entry *directory, Node place)
{
    Arena *arena = job_arena(job);
    DirectoryRules rules = {.recurses = true, .stops_at_kustomizations = true};
    Builder resources = builder_new(arena, place);
    EACH (path, directory_manifests(job, directory, &rules))
        builder_add(&resources, node_placed(arena, node_from_text(arena, path), place));
    return node_put(arena, NO_NODE, "resources", builder_list(&resources));
}

void flux_render(RenderJob *job, const Root *root)
{
    const FluxSettings *settings = root->settings;
    Node path = node_member(settings->spec, "path");
    const Entry *directory = directory_of_root(job, root, path, "Flux");
    if (!directory)
        return;
    KustomizeOrder order = {.directory = directory->path,
                            .file = kustomize_file_in(job, directory->path),
                            .edit = edit_kustomization,
                            .context = root};
    if (!order.file) {
        order.file = directory;
        order.stand_in = implied_kustomization(job, directory, path);
    }
    Substitution substitution = {.arena = job_arena(job), .variables = &settings->variables};
    EACH (object, kustomize_build(job, &order)) {
        if (settings->substitutes && !flux_marks(object, "substitute", "disabled"))
            object = substitute(&substitution, object);
        object = with_common_metadata(job_arena(job), object,
                                      node_member(settings->spec, "commonMetadata"));
        job_emit(job, object, flux_object_flags(object));
    }
}
