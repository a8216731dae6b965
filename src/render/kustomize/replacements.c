#include "render/kustomize/field_path.h"
#include "render/kustomize/files.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/shape.h"
#include "render/kustomize/target.h"
#include "render/kustomize/transformers.h"

#define DEFAULT_FIELD_PATH "metadata.name"

static bool is_source(const Resource *resource, Gvk gvk, const char *ns, const char *name)
{
    for (const ResourceId *id = &resource->id; id; id = id->earlier)
        if (gvk_matches(id->gvk, gvk) && (!*name || text_equal(id->name, name)) &&
            (!*ns || text_equal(id->ns, ns)))
            return node_exists(resource->object);
    return false;
}

/* NULL where the build fails, or the source may be in a hole. */
static const Resource *source_of(Build *build, Resources *resources, Node source)
{
    Gvk gvk = gvk_of(build->arena, source);
    const char *ns = node_text_at(source, "/namespace"), *name = node_text_at(source, "/name");
    Target by_name = {.kind.text = "", .name.text = name};
    const Resource *found = NULL;
    EACH (position, target_candidates(build->arena, &by_name, resources)) {
        const Resource *resource = &resources->all.items[position];
        if (!is_source(resource, gvk, ns, name))
            continue;
        if (found) {
            build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, source, "the source fits both %s and %s",
                       resource_id_text(build->arena, found->id),
                       resource_id_text(build->arena, resource->id));
            return NULL;
        }
        found = resource;
    }
    if (!found && !holes_may_hold_objects(build))
        build_fail(build, RULE_KUSTOMIZE_NO_TARGET, source,
                   "no resource fits the source of this replacement");
    return found;
}

/* The part at `index` of `text`, as `delimiter` divides it; `data` is NULL where there is none. */
static Bytes find_part(const char *text, const char *delimiter, uint64_t index)
{
    const char *end = strstr(text, delimiter);
    for (; index && end; index--) {
        text = end + strlen(delimiter);
        end = strstr(text, delimiter);
    }
    return index ? (Bytes){0} : (Bytes){text, end ? (size_t)(end - text) : strlen(text)};
}

static Node part_of(Build *build, Node value, Node options)
{
    Node delimiter = node_member(options, "delimiter"), index = node_member(options, "index");
    if (!*node_text(delimiter) || node_has_flag(value, VALUE_UNKNOWN))
        return value;
    Bytes part =
        find_part(node_spelling(value), node_text(delimiter), (uint64_t)node_int(index, 0));
    if (node_is_scalar(value) && part.data)
        return scalar_like(build->arena, value, text_slice(build->arena, part.data, part.length));
    build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, index, "the source has no such part");
    return NO_NODE;
}

static Node source_value(Build *build, Resources *resources, Node replacement)
{
    Node source = node_member(replacement, "source");
    if (!node_is_set(source))
        return node_member(replacement, "sourceValue");
    const Resource *resource = source_of(build, resources, source);
    if (!resource)
        return scalar_unknown(build->arena, source);
    Node written = node_member(source, "fieldPath");
    const char *path = *node_text(written) ? node_text(written) : DEFAULT_FIELD_PATH;
    Node value = field_path_get(resource->object, field_path_split(build->arena, path, '.'));
    if (!node_is_scalar(value) && !node_count(value)) {
        if (resource->rewritten_by)
            return scalar_unknown(build->arena, source);
        build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, written, "%s has no %s to copy",
                   resource_id_text(build->arena, resource->id), path);
        return NO_NODE;
    }
    if (!build_afford(build, source, value))
        return NO_NODE;
    if (text_equal(resource->id.gvk.kind, "Secret") && !text_starts_with(path, "metadata"))
        value = node_flagged(build->arena, value, VALUE_SECRET);
    return part_of(build, value, node_member(source, "options"));
}

typedef struct {
    Node value, options, place;
} Copy;

static Node with_part(Arena *arena, const Copy *copy, Node field, const char *delimiter)
{
    const char *text = node_spelling(field), *part = node_spelling(copy->value);
    int64_t index = node_int(node_member(copy->options, "index"), 0);
    Bytes old = index < 0 ? (Bytes){0} : find_part(text, delimiter, (uint64_t)index);
    if (old.data)
        text = text_format(arena, "%.*s%s%s", (int)(old.data - text), text, part,
                           old.data + old.length);
    else if (index < 0)
        text = text_concat(arena, part, delimiter, text);
    else
        text = text_concat(arena, text, delimiter, part);
    Node joined = scalar_like(arena, copy->value, text);
    return node_has_flag(field, VALUE_SECRET) ? node_flagged(arena, joined, VALUE_SECRET) : joined;
}

/* A scalar keeps its type and takes only the text. A new one is whatever that text looks like. */
static Node retyped(Build *build, const Copy *copy, Node field, Node text)
{
    if (node_is_string(field))
        return text;
    Node value = scalars_reread(build->arena, scalar_unquoted(build->arena, text));
    bool fits = !node_is_scalar(field) || node_type(value) == node_type(field) ||
                (node_type(field) == NODE_FLOAT && node_is_number(value));
    if (!fits)
        build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, copy->place,
                   "the field holds %s, and the new value is %s", node_type_name(field),
                   node_type_name(value));
    return value;
}

static Node replace_field(Build *build, const void *context, Node field)
{
    const Copy *copy = context;
    if (!build_goes_on(build))
        return field;
    /* Where even a stand-in is lacking, the old text serves as one. */
    if (node_has_flag(copy->value, VALUE_UNKNOWN))
        return *node_text(copy->value) || !node_is_set(field)
                   ? copy->value
                   : node_flagged(build->arena, field, VALUE_UNKNOWN);
    const char *delimiter = node_text_at(copy->options, "/delimiter");
    if (node_type(field) >= NODE_LIST && *delimiter)
        build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, copy->place, "a delimiter cannot split %s",
                   node_type_name(field));
    if (node_type(field) >= NODE_LIST || (!node_exists(field) && !node_is_scalar(copy->value)))
        return copy->value;
    Node text = *delimiter ? with_part(build->arena, copy, field, delimiter)
                           : scalar_as_string(build->arena, copy->value);
    return build_afford(build, copy->place, text) ? retyped(build, copy, field, text) : field;
}

static void copy_to(Build *build, Resources *resources, Resource *resource, Copy copy)
{
    const char *path = *node_text(copy.place) ? node_text(copy.place) : DEFAULT_FIELD_PATH;
    FieldEditor editor = {replace_field, &copy, node_is_true(node_member(copy.options, "create"))};
    Node object = field_path_edit(build, resource->object,
                                  field_path_split(build->arena, path, '.'), copy.place, &editor);
    if (!node_exists(object) && resource->rewritten_by)
        return;
    if (!node_exists(object))
        finding_relate(build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, copy.place,
                                  "%s has no %s to replace",
                                  resource_id_text(build->arena, resource->id), path),
                       resource->object, "the object is written here");
    else if (node_is_scalar(copy.value) || build_afford(build, copy.place, object))
        resources_update(build->arena, resources, resource, object);
}

typedef VECTOR(Target) Targets;

static bool is_rejected(const Resource *resource, Targets rejects)
{
    EACH_REF (reject, rejects) {
        bool by_metadata = node_exists(reject->labels) || node_exists(reject->annotations);
        if ((by_metadata && target_matches_metadata(reject, resource)) ||
            (target_names_anything(reject) && target_matches_an_id(reject, resource)))
            return true;
    }
    return false;
}

/* Returns whether the target may also choose an object in a hole. */
static bool copy_to_target(Build *build, Resources *resources, Node value, Node target)
{
    if (!node_has(target, "/select"))
        build_fail(build, RULE_KUSTOMIZE_INVALID, target, "a replacement's target needs `select`");
    Target select = target_new(build, node_member(target, "select"));
    Targets rejects = {0};
    EACH_ITEM (reject, node_member(target, "reject"))
        PUSH(build->arena, &rejects, target_new(build, reject));
    Node paths = node_member(target, "fieldPaths"), options = node_member(target, "options");
    bool matched = false;
    EACH (position, target_candidates(build->arena, &select, resources)) {
        Resource *resource = &resources->all.items[position];
        if (!target_matches_an_id(&select, resource) ||
            !target_matches_metadata(&select, resource) || is_rejected(resource, rejects))
            continue;
        matched = true;
        for (size_t i = 0; build_goes_on(build) && (i == 0 || i < node_count(paths)); i++)
            copy_to(build, resources, resource, (Copy){value, options, node_at(paths, i)});
    }
    return target_may_reach_hole(node_member(target, "select"), matched);
}

/* `path` names the file that holds it, and is empty for one in the kustomization. */
static void replace(Build *build, Resources *resources, Node replacement, Node path)
{
    if (node_has(replacement, "/source") == node_has(replacement, "/sourceValue") ||
        !node_has(replacement, "/targets"))
        build_fail(build, RULE_KUSTOMIZE_INVALID, replacement,
                   "a replacement needs `targets`, and either `source` or `sourceValue`");
    Node value = source_value(build, resources, replacement);
    bool reaches_hole = false;
    EACH_ITEM (target, node_member(replacement, "targets"))
        if (build_goes_on(build))
            reaches_hole |= copy_to_target(build, resources, value, target);
    if (reaches_hole || node_has_flag(value, VALUE_UNKNOWN))
        holes_depend_on_named(build, path, "path");
    if (reaches_hole && node_location(value).origin)
        holes_depend_on(build, location_file(node_location(value)));
}

/* The file holds one replacement or a list of them. */
static Node replacements_in(Build *build, Resources *resources, Node path)
{
    Node list;
    if (!files_document(build, path, HOLE_EDIT, &list))
        holes_may_rewrite_all(build, resources);
    if (!node_is_list(list))
        list = node_append(build->arena, NO_NODE, list);
    Node settings = node_put(build->arena, NO_NODE, "replacements", list);
    return node_member(shape_adopt(build, settings, "builtin"), "replacements");
}

void transform_replacements(Build *build, Resources *resources, Node replacements)
{
    EACH_ITEM (entry, replacements) {
        Node path = node_member(entry, "path");
        if (!*node_text(path)) {
            replace(build, resources, entry, NO_NODE);
        } else if (node_has(entry, "/source") || node_count(node_member(entry, "targets"))) {
            build_fail(build, RULE_KUSTOMIZE_INVALID, path,
                       "a replacement has either a `path` or its own source and targets");
        } else {
            EACH_ITEM (replacement, replacements_in(build, resources, path))
                replace(build, resources, replacement, path);
        }
    }
}
