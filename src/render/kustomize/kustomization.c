#include "render/kustomize/kustomization.h"

#include "generated/catalogue/gitops.h"
#include "generated/facts/kustomize.h"
#include "render/kustomize/files.h"
#include "render/kustomize/kustomize.h"
#include "render/kustomize/shape.h"
#include <strings.h>

static const char *const file_names[] = {"kustomization.yaml", "kustomization.yml",
                                         "Kustomization"};

/* The first that exists from `*next` on, which moves past it. */
static const Entry *next_file(RenderJob *job, const char *directory, size_t *next)
{
    while (*next < COUNT_OF(file_names)) {
        const char *path = path_join(job_arena(job), directory, file_names[(*next)++]);
        const Entry *file = job_find(job, path, NULL);
        if (file && file->kind == ENTRY_FILE)
            return file;
    }
    return NULL;
}

const Entry *kustomize_file_in(RenderJob *job, const char *directory)
{
    return next_file(job, directory, &(size_t){0});
}

const Entry *kustomization_file(Build *build, const Entry *directory, Node name)
{
    size_t next = 0;
    const Entry *file = next_file(build->job, directory->path, &next);
    const Entry *second = next_file(build->job, directory->path, &next);
    if (!file)
        finding_fix(build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name,
                               "the directory %s has no kustomization.yaml",
                               path_shown(directory->path)),
                    "Add one there, or list the directory's files one by one.");
    else if (second)
        build_fail(build, RULE_KUSTOMIZE_INVALID, name, "%s has both %s and %s",
                   path_shown(directory->path), file->name, second->name);
    return second ? NULL : file;
}

static void check_type(Build *build, Node kustomization)
{
    Node kind = node_member(kustomization, "kind");
    Node version = node_member(kustomization, "apiVersion");
    const char *wanted = node_is(kind, "Component") ? "kustomize.config.k8s.io/v1alpha1"
                                                    : "kustomize.config.k8s.io/v1beta1";
    if (!TEXT_IS_ONE_OF(node_text(kind), "", "Kustomization", "Component")) {
        build_fail(build, RULE_KUSTOMIZE_INVALID, kind,
                   "the kind must be Kustomization or Component");
    } else if (*node_text(version) && !node_is(version, wanted)) {
        Finding *finding =
            build_fail(build, RULE_KUSTOMIZE_INVALID, version, "the apiVersion must be %s", wanted);
        finding_replace(finding, version, wanted);
    }
}

static bool says_anything(Node kustomization)
{
    EACH_MEMBER (key, value, kustomization)
        if (node_is_set(value) && !TEXT_IS_ONE_OF(key, "apiVersion", "kind"))
            return true;
    return false;
}

Node kustomize_append(Arena *arena, Node kustomization, const char *field, Node items)
{
    if (!node_count(items))
        return kustomization;
    Builder both = builder_new(arena, items);
    EACH_ITEM (item, node_member(kustomization, field))
        builder_add(&both, item);
    EACH_ITEM (item, items)
        builder_add(&both, item);
    return node_put(arena, kustomization, field, builder_list(&both));
}

Node kustomize_get_named(Node kustomization, const char *field, Node name)
{
    return node_find(node_member(kustomization, field), "name", node_text(name));
}

Node kustomize_set_named(Arena *arena, Node kustomization, const char *field, Node items)
{
    if (!node_count(items))
        return kustomization;
    Map by_name = {0};
    EACH_ITEM (item, node_member(kustomize_append(arena, kustomization, field, items), field))
        map_put(arena, &by_name, node_text_at(item, "/name"), item.value);
    Builder list = builder_new(arena, items);
    EACH (entry, by_name.entries)
        builder_add(&list, node_of(entry.value));
    return node_put(arena, kustomization, field, builder_list(&list));
}

/* kustomize 4 reads a `patches` of bare names as `patchesStrategicMerge`. */
static Node with_bare_patches_moved(Build *build, Node kustomization)
{
    Node patches = node_member(kustomization, "patches");
    EACH_ITEM (patch, patches)
        if (!node_is_string(patch))
            return kustomization;
    if (!node_is_list(patches) || !node_count(patches))
        return kustomization;
    EACH_ITEM (patch, patches)
        build_note_outdated(
            build, (Outdated){patch, "an item of `patches` is no longer a bare file name",
                              "Write `path:` before the file's name.",
                              files_is_inline(patch)
                                  ? NULL
                                  : text_concat(build->arena, "path: ", node_text(patch), "")});
    kustomization = node_put(build->arena, kustomization, "patches", NO_NODE);
    return kustomize_append(build->arena, kustomization, "patchesStrategicMerge", patches);
}

static Node without_unknown_fields(Build *build, Node kustomization)
{
    Strings known = {0};
    EACH_MEMBER (name, shape, node_member(facts_kustomize(), "kustomization"))
        PUSH(build->arena, &known, name);
    EACH_MEMBER (key, value, kustomization) {
        bool is_known = false;
        EACH (name, known)
            is_known |= strcasecmp(name, key) == 0;
        if (is_known)
            continue;
        Finding *finding =
            job_warn(build->job, RULE_GITOPS_IGNORED_FIELD, node_key_location(value, key),
                     "Flux ignores %s, which is no field of a kustomization", key);
        if (text_closest(key, known))
            finding_fix(finding, "Write %s.", text_closest(key, known));
        kustomization = node_put(build->arena, kustomization, key, NO_NODE);
    }
    return kustomization;
}

Node kustomization_read(Build *build)
{
    Nodes documents = {0};
    if (!files_parse(build, build->frame->file, HOLE_OBJECTS, &documents))
        return NO_NODE;
    Node kustomization = documents.count ? documents.items[0] : NO_NODE;
    if (build->frame->is_rewritten)
        kustomization = without_unknown_fields(build, kustomization);
    kustomization =
        shape_conform(build, with_bare_patches_moved(build, kustomization), "kustomization");
    check_type(build, kustomization);
    if (!says_anything(kustomization) && !build->frame->is_rewritten)
        build_note_outdated(build,
                            (Outdated){kustomization, "the kustomization is empty",
                                       "List its resources, or write `resources: []`.", NULL});
    if (!node_is_map(kustomization))
        kustomization = node_empty_map();
    kustomization = kustomize_append(build->arena, kustomization, "resources",
                                     node_member(kustomization, "bases"));
    kustomization = kustomize_append(build->arena, kustomization, "images",
                                     node_member(kustomization, "imageTags"));
    return build_goes_on(build) ? kustomization : NO_NODE;
}
