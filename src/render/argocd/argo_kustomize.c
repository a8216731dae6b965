/* The edits that Argo CD makes to a kustomization before it builds it. */
#include "doc/edit.h"
#include "generated/catalogue/kustomize.h"
#include "render/argocd/argo.h"
#include "render/kustomize/kustomize.h"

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

/* A `*` keeps what the kustomization's own entry has in that place. */
static Node image_entries(Arena *arena, Node kustomization, Node images)
{
    Builder entries = builder_new(arena, images);
    EACH_ITEM (text, images) {
        Node entry = image_entry(arena, text);
        Node own = kustomize_get_named(kustomization, "images", node_member(entry, "name"));
        EACH_MEMBER (key, value, entry)
            if (node_is(value, "*"))
                entry = node_put(arena, entry, key, node_member(own, key));
        builder_add(&entries, entry);
    }
    return builder_list(&entries);
}

static Node with_variables(Arena *arena, const ArgoSettings *settings, Node options,
                           const char *key)
{
    Node all = node_member(options, key);
    Editor replaced = editor_new(arena, all);
    for (size_t i = 0; i < node_count(all); i++)
        editor_set(&replaced, i, argo_substitute(arena, settings, node_at(all, i)));
    return node_put(arena, options, key, editor_finish(&replaced));
}

static Node components_of(RenderJob *job, Node options)
{
    Arena *arena = job_arena(job);
    const char *directory = job_root(job)->path;
    bool optional = node_is_true(node_member(options, "ignoreMissingComponents"));
    Builder components = builder_new(arena, node_member(options, "components"));
    EACH_ITEM (name, node_member(options, "components"))
        if (!optional || job_find(job, path_join(arena, directory, node_text(name)), NULL))
            builder_add(&components, name);
    return builder_list(&components);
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
    const ArgoSettings *settings = context;
    Arena *arena = job_arena(job);
    Node options = node_member(settings->source, "kustomize");
    options = with_variables(arena, settings, with_variables(arena, settings, options, "images"),
                             "commonLabels");
    if (node_is_true(node_member(options, "commonAnnotationsEnvsubst")))
        options = with_variables(arena, settings, options, "commonAnnotations");
    for (size_t i = 0; i < COUNT_OF(overrides); i++)
        if (*node_text(node_member(options, overrides[i])))
            edited = node_put(arena, edited, overrides[i], node_member(options, overrides[i]));
    edited = add_labels(arena, edited, options);
    edited = node_put(arena, edited, "commonAnnotations",
                      node_put_all(arena, node_member(edited, "commonAnnotations"),
                                   node_member(options, "commonAnnotations")));
    edited = kustomize_set_named(arena, edited, "images",
                                 image_entries(arena, edited, node_member(options, "images")));
    edited = kustomize_set_named(
        arena, edited, "replicas",
        each_converted(arena, node_member(options, "replicas"), with_integer_count));
    edited = kustomize_append(arena, edited, "patches", node_member(options, "patches"));
    return kustomize_append(arena, edited, "components", components_of(job, options));
}

Nodes argo_kustomize_objects(RenderJob *job, const ArgoSettings *settings, const Entry *directory)
{
    KustomizeOrder order = {.directory = directory->path,
                            .file = kustomize_file_in(job, directory->path),
                            .edit = edit_kustomization,
                            .context = settings};
    if (order.file)
        return kustomize_build(job, &order);
    job_fail(job, RULE_KUSTOMIZE_MISSING_FILE,
             node_location(node_member(settings->source, "kustomize")),
             "kustomize build fails: the directory %s has no kustomization.yaml",
             path_shown(directory->path));
    return (Nodes){0};
}
