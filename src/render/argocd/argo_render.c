/* What Argo CD makes of a source's directory. */
#include "doc/edit.h"
#include "render/argocd/argo.h"
#include "render/argocd/argo_helm.h"
#include "render/gitops/directory.h"
#include "render/gitops/marks.h"
#include "render/kustomize/kustomize.h"

static void emit(RenderJob *job, const ArgoSettings *settings, Node object)
{
    if (!argo_skips(job_arena(job), object))
        job_emit(job, object, argo_object_flags(job_arena(job), settings->apply, object));
}

/* As `kustomize edit set image` reads "[NAME=]NEW[:TAG][@DIGEST]". */
static Node image_entry(Arena *arena, Node text)
{
    const char *written = node_text(text), *equals = strchr(written, '=');
    const char *image = equals ? equals + 1 : written, *slash = strrchr(image, '/');
    const char *tag = (slash ? slash : image) + strcspn(slash ? slash : image, ":@");
    const char *digest = tag + strcspn(tag, "@");
    const char *name = text_slice(arena, image, (size_t)(tag - image));
    const char *parts[][2] = {
        {"name", equals ? text_slice(arena, written, (size_t)(equals - written)) : name},
        {"newName", equals ? name : ""},
        {"newTag", tag < digest ? text_slice(arena, tag + 1, (size_t)(digest - tag - 1)) : ""},
        {"digest", *digest ? digest + 1 : ""},
    };
    Builder entry = builder_new(arena, text);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        builder_put(&entry, parts[i][0],
                    node_placed(arena, node_from_text(arena, parts[i][1]), text));
    return builder_map(&entry);
}

static Node with_integer_count(Arena *arena, Node replica)
{
    Node count = node_member(replica, "count");
    int64_t number;
    if (!node_is_string(count) || !text_to_int(node_text(count), &number))
        return replica;
    return node_put(arena, replica, "count",
                    node_placed(arena, node_from_int(arena, number), count));
}

static Node each_converted(Arena *arena, Node list, Node (*convert)(Arena *, Node))
{
    Builder converted = builder_new(arena, list);
    EACH_ITEM (item, list)
        builder_add(&converted, convert(arena, item));
    return builder_list(&converted);
}

static Node add_labels(Arena *arena, Node kustomization, Node options)
{
    Node labels = node_member(options, "commonLabels");
    if (!node_is_true(node_member(options, "labelWithoutSelector")))
        return node_put(arena, kustomization, "commonLabels",
                        node_put_all(arena, node_member(kustomization, "commonLabels"), labels));
    Node entry = node_put(arena, NO_NODE, "pairs", labels);
    entry =
        node_put(arena, entry, "includeTemplates", node_member(options, "labelIncludeTemplates"));
    return kustomize_append(arena, kustomization, "labels", node_append(arena, NO_NODE, entry));
}

static Node edit_kustomization(RenderJob *job, Node edited, const void *context)
{
    static const char *const overrides[] = {"namespace", "namePrefix", "nameSuffix"};
    Node options = node_member(((const ArgoSettings *)context)->source, "kustomize");
    Arena *arena = job_arena(job);
    for (size_t i = 0; i < COUNT_OF(overrides); i++)
        if (*node_text(node_member(options, overrides[i])))
            edited = node_put(arena, edited, overrides[i], node_member(options, overrides[i]));
    edited = add_labels(arena, edited, options);
    edited = node_put(arena, edited, "commonAnnotations",
                      node_put_all(arena, node_member(edited, "commonAnnotations"),
                                   node_member(options, "commonAnnotations")));
    edited =
        kustomize_set_named(arena, edited, "images",
                            each_converted(arena, node_member(options, "images"), image_entry));
    edited = kustomize_set_named(
        arena, edited, "replicas",
        each_converted(arena, node_member(options, "replicas"), with_integer_count));
    edited = kustomize_append(arena, edited, "patches", node_member(options, "patches"));
    return kustomize_append(arena, edited, "components", node_member(options, "components"));
}

void argo_render(RenderJob *job, const Root *root)
{
    const ArgoSettings *settings = root->settings;
    const Entry *directory =
        directory_of_root(job, root, node_member(settings->source, "path"), "Argo CD");
    if (!directory)
        return;
    if (job_find(job, path_join(job_arena(job), root->path, "Chart.yaml"), NULL)) {
        EACH (object, argo_helm_objects(job, root))
            emit(job, settings, object);
        return;
    }
    KustomizeOrder order = {.directory = directory->path,
                            .file = kustomize_file_in(job, directory->path),
                            .edit = edit_kustomization,
                            .context = settings};
    if (order.file) {
        EACH (object, kustomize_build(job, &order))
            emit(job, settings, object);
        return;
    }
    Node options = node_member(settings->source, "directory");
    DirectoryRules rules = {.recurses = node_is_true(node_member(options, "recurse")),
                            .reads_json = true,
                            .include = node_text_at(options, "/include"),
                            .exclude = node_text_at(options, "/exclude")};
    EACH (path, directory_manifests(job, directory, &rules)) {
        const Entry *file = job_find(job, path_join(job_arena(job), directory->path, path), NULL);
        EACH (object, job_objects(job, file))
            emit(job, settings, object);
    }
}
