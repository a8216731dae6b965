#include "doc/patch.h"
#include "render/kustomize/files.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/matches.h"
#include "render/kustomize/objects.h"
#include "render/kustomize/openapi.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/target.h"
#include "render/kustomize/transformers.h"

static void refuse_patch(Build *build, const Resource *resource, Node at, const char *why)
{
    if (resource->rewritten_by) /* the hole may have made it fit */
        return;
    Finding *finding =
        build_fail(build, RULE_KUSTOMIZE_PATCH_FAILED, at, "the patch does not fit %s: %s",
                   resource_id_text(build->arena, resource->id), why);
    finding_relate(finding, resource->object, "the object is written here");
}

static void apply_operations(Build *build, Resources *resources, Resource *resource,
                             Node operations)
{
    Error error = {.arena = build->arena};
    Node failed = operations;
    Node patched = patch_apply(build->arena, resource->object, operations,
                               PATCH_NEGATIVE_INDICES | PATCH_REPLACE_MISSING_KEY, &error, &failed);
    if (error.message)
        refuse_patch(build, resource, node_member(failed, "path"), error.message);
    else if (!node_exists(node_find(operations, "op", "copy")) ||
             build_afford(build, operations, patched))
        resources_update(build->arena, resources, resource, patched);
}

/* The objects that an entry's `target` chooses for `patch`. */
static Positions select_for(Build *build, Resources *resources, Node entry, Node patch)
{
    Node target = node_member(entry, "target");
    Positions selected = target_select(build, target, resources);
    matches_note_target(build, resources, target, patch, selected.count > 0);
    if (target_may_reach_hole(target, selected.count > 0))
        holes_depend_on_named(build, node_member(entry, "path"), "path");
    return selected;
}

/* kustomize notes an object's past in its annotations, so a patch finds that map in place. */
static void apply_json_patch(Build *build, Resources *resources, Node entry, Node operations,
                             bool references_follow)
{
    operations = scalars_unspelled(build->arena, operations);
    EACH (position, select_for(build, resources, entry, operations)) {
        Resource *resource = &resources->all.items[position];
        if (references_follow)
            resource_remember_id(build->arena, resource);
        if (resource->id.earlier || resource->generated)
            resource->object = node_set_default(build->arena, resource->object,
                                                "/metadata/annotations", node_empty_map());
        apply_operations(build, resources, resource, operations);
    }
}

static Node keep_field(Arena *arena, Node patched, Node old, const char *path)
{
    return node_set(arena, patched, path, node_get(old, path));
}

static void merge_into(Build *build, Resources *resources, Resource *resource, Node patch,
                       Node options)
{
    Arena *arena = build->arena;
    bool renames = node_is_true(node_member(options, "allowNameChange"));
    bool changes_kind = node_is_true(node_member(options, "allowKindChange"));
    if (renames || changes_kind)
        resource_remember_id(arena, resource);
    Error error = {.arena = arena};
    Node old = resource->object, failed = patch;
    Node patched = openapi_merge(build, resource, patch, &error, &failed);
    if (error.message) {
        refuse_patch(build, resource, failed, error.message);
        return;
    }
    if (node_exists(patched)) {
        patched = keep_field(arena, patched, old, "/apiVersion");
        patched = keep_field(arena, patched, old, "/metadata/namespace");
        patched = renames ? patched : keep_field(arena, patched, old, "/metadata/name");
        patched = changes_kind ? patched : keep_field(arena, patched, old, "/kind");
    }
    resources_update(arena, resources, resource, patched);
    if (node_exists(patched) && (renames || changes_kind))
        require_unique(build, resources, resource, patch);
}

/* On the way to a selected object, a patch's labels and annotations all become strings. */
static Node with_string_metadata(Arena *arena, Node patch)
{
    static const char *const paths[] = {"/metadata/labels", "/metadata/annotations"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Node pairs = node_get(patch, paths[i]);
        patch = node_set(arena, patch, paths[i],
                         node_count(pairs) ? scalars_as_strings(arena, pairs) : NO_NODE);
    }
    return patch;
}

static void explain_miss(Build *build, Finding *finding, Resources *resources, ResourceId wanted)
{
    Strings names = {0};
    EACH_RESOURCE (resource, resources) {
        if (!text_equal(resource->id.gvk.kind, wanted.gvk.kind))
            continue;
        const char *name = resource_original_id(resource)->name;
        PUSH(build->arena, &names, name);
        if (text_equal(name, wanted.name) || text_equal(resource->id.name, wanted.name)) {
            finding_relate(finding, resource->object, "this one has apiVersion %s and namespace %s",
                           node_text_at(resource->object, "/apiVersion"), resource->id.ns);
            finding_fix(finding, "Give the patch the apiVersion and namespace of its object.");
            return;
        }
    }
    const char *closest = text_closest(wanted.name, names);
    if (closest)
        finding_fix(finding, "Name %s, if that is meant, or remove the patch.", closest);
}

/* The object that a patch names; NULL where there is not exactly one. `path` names its file. */
static Resource *named_by(Build *build, Resources *resources, Node patch, Node path)
{
    ResourceId id = resource_id_of(build->arena, patch);
    Positions found = resources_known_as(build->arena, resources, id);
    if (found.count == 1)
        return &resources->all.items[found.items[0]];
    if (!build_goes_on(build))
        return NULL;
    if (!found.count && holes_may_hold_objects(build)) {
        holes_depend_on_named(build, path, "path");
        return NULL;
    }
    Finding *finding = build_fail(
        build, RULE_KUSTOMIZE_NO_TARGET, node_get(patch, "/metadata/name"),
        "the patch is for %s, and %s among the resources", resource_id_text(build->arena, id),
        found.count ? "several have had that name" : "there is none");
    if (!found.count)
        explain_miss(build, finding, resources, id);
    return NULL;
}

/* A patch that is a hole may rewrite what its `target` chooses, or without one any object. */
static bool read_patch_file(Build *build, Resources *resources, Node path, Node target,
                            Nodes *documents)
{
    if (files_documents(build, path, HOLE_EDIT, documents))
        return true;
    EACH (position, target_select(build, target, resources))
        holes_may_rewrite(build, &resources->all.items[position]);
    return false;
}

/* The documents of an entry that has either a `path` or the patch as text. */
static bool read_patch(Build *build, Resources *resources, Node entry, const char *text_key,
                       Nodes *documents)
{
    Node path = node_member(entry, "path"), text = node_member(entry, text_key);
    if (!*node_text(path) == !*node_text(text)) {
        build_fail(build, RULE_KUSTOMIZE_INVALID, entry, "a patch needs either `path` or `%s`",
                   text_key);
        return false;
    }
    if (*node_text(path))
        return read_patch_file(build, resources, path, node_member(entry, "target"), documents);
    *documents = files_inline(build, text);
    return true;
}

/* kustomize trims the text of this one kind of patch, so that a block scalar at its end loses its
 * last line break. */
static Node with_trimmed_patch(Arena *arena, Node entry)
{
    Node patch = node_member(entry, "patch");
    Bytes text = node_bytes(patch);
    while (text.length && strchr(" \t\r\n", text.data[text.length - 1]))
        text.length--;
    if (text.length == node_bytes(patch).length)
        return entry;
    return node_put(arena, entry, "patch",
                    scalar_like(arena, patch, text_slice(arena, text.data, text.length)));
}

void transform_patch(Build *build, Resources *resources, Node entry)
{
    Nodes documents = {0};
    if (!read_patch(build, resources, with_trimmed_patch(build->arena, entry), "patch", &documents))
        return;
    Node target = node_member(entry, "target"), options = node_member(entry, "options");
    if (documents.count && node_is_list(documents.items[0])) {
        if (node_is_set(target))
            apply_json_patch(build, resources, entry, documents.items[0], true);
        else if (node_count(documents.items[0]))
            build_fail(build, RULE_KUSTOMIZE_INVALID, entry, "a JSON patch needs a `target`");
        return;
    }
    Nodes patches = objects_of(build, documents);
    if (node_is_set(target) && patches.count > 1)
        build_fail(build, RULE_KUSTOMIZE_INVALID, target,
                   "a `target` takes one patch, and there are %zu", patches.count);
    EACH (patch, patches) {
        if (node_is_set(target)) {
            patch = with_string_metadata(build->arena, patch);
            EACH (position, select_for(build, resources, entry, patch))
                merge_into(build, resources, &resources->all.items[position], patch, options);
            return;
        }
        Resource *resource = named_by(build, resources, patch, node_member(entry, "path"));
        if (resource)
            merge_into(build, resources, resource, patch, options);
    }
}

void transform_strategic_patch(Build *build, Resources *resources, Node entry)
{
    Nodes documents = {0};
    if (files_is_inline(entry))
        documents = files_inline(build, entry);
    else
        read_patch_file(build, resources, entry, NO_NODE, &documents);
    EACH (patch, objects_of(build, documents)) {
        Resource *resource = named_by(build, resources, patch, entry);
        if (resource)
            merge_into(build, resources, resource, with_string_metadata(build->arena, patch),
                       NO_NODE);
    }
}

void transform_json_patch(Build *build, Resources *resources, Node entry, const char *text_key)
{
    Nodes documents = {0};
    if (!read_patch(build, resources, entry, text_key, &documents))
        return;
    Node target = node_member(entry, "target");
    if (!*node_text_at(target, "/name"))
        build_fail(build, RULE_KUSTOMIZE_INVALID, target, "the patch's `target` needs a name");
    else if (!documents.count || !node_is_list(documents.items[0]) ||
             !node_count(documents.items[0]))
        build_fail(build, RULE_KUSTOMIZE_INVALID, entry, "the patch is no list of operations");
    else
        apply_json_patch(build, resources, entry, documents.items[0], false);
}
