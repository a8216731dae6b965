/* ValueAddTransformer: puts a value, by default the directory's name, into fields or paths. */
#include "render/kustomize/field_path.h"
#include "render/kustomize/files.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/shape.h"
#include "render/kustomize/target.h"
#include "render/kustomize/transformers.h"

typedef struct {
    Node value;
    int64_t position; /* in the path that the field holds, from 1; 0 replaces the field */
} Addition;

static Node add_to_field(Build *build, const void *context, Node field)
{
    const Addition *addition = context;
    if (addition->position <= 0)
        return addition->value;
    const char *old = node_text(field), *rest = old + (*old == '/');
    for (int64_t i = 1; i < addition->position && *rest; i++) {
        rest += strcspn(rest, "/");
        rest += *rest == '/';
    }
    const char *start = text_slice(build->arena, old, (size_t)(rest - old));
    const char *path = path_join(build->arena, start, node_text(addition->value));
    return scalar_like(build->arena, addition->value, path_join(build->arena, path, rest));
}

static void add_to_target(Build *build, Resources *resources, Node value, Node target)
{
    Node path = node_member(target, "fieldPath");
    Strings steps = field_path_split(build->arena, node_text(path), '/');
    Addition addition = {value, node_int(node_member(target, "filePathPosition"), 0)};
    FieldEditor editor = {add_to_field, &addition, true};
    EACH (position, target_select(build, node_member(target, "selector"), resources)) {
        Resource *resource = &resources->all.items[position];
        if (node_is(path, "metadata/namespace") && text_equal(resource->id.ns, NO_NAMESPACE))
            continue;
        Node object = field_path_edit(build, resource->object, steps, path, &editor);
        if (node_is_map(object))
            resources_update(build->arena, resources, resource, object);
        else
            build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, path, "%s has no place for the value",
                       resource_id_text(build->arena, resource->id));
    }
}

void transform_add_value(Build *build, Resources *resources, Node settings)
{
    Node value = node_member(settings, "value"), file = node_member(settings, "targetFilePath");
    if (!*node_text(value) && !*build->frame->directory)
        build_skip(build, settings, "the value is the name of wherever the files are checked out");
    if (!*node_text(value))
        value = scalar_like(build->arena, value, path_name(build->frame->directory));
    EACH_ITEM (target, node_member(settings, "targets"))
        add_to_target(build, resources, value, target);
    if (!*node_text(file))
        return;
    Node document;
    if (!files_document(build, file, HOLE_EDIT, &document))
        holes_may_rewrite_all(build, resources);
    holes_depend_on_named(build, file, "path");
    EACH_ITEM (target, node_member(shape_adopt(build, document, "builtin"), "targets"))
        add_to_target(build, resources, value, target);
}
