#include "render/kustomize/field_spec.h"

#include "doc/read.h"

FieldSpec field_spec_new(Gvk gvk, const char *path, bool create)
{
    return (FieldSpec){gvk, path + (*path == '/'), create, {"", "", ""}};
}

FieldSpecs field_specs_of(Arena *arena, Node list)
{
    FieldSpecs specs = {0};
    EACH_ITEM (item, list)
        PUSH(arena, &specs,
             field_spec_new(gvk_of(arena, item), node_text_at(item, "/path"),
                            node_is_true(node_get(item, "/create"))));
    return specs;
}

static const FieldSpec *repeated_by(const FieldSpecs *same_path, FieldSpec spec)
{
    EACH_REF (held, *same_path)
        if (gvk_matches(held->gvk, spec.gvk) && gvk_equal(held->target, spec.target))
            return held;
    return NULL;
}

FieldSpecs field_specs_merge(Build *build, Node place, FieldSpecs first, FieldSpecs second)
{
    FieldSpecs merged = {0};
    Map by_path = {0};
    for (size_t i = 0; i < first.count + second.count; i++) {
        FieldSpec spec = i < first.count ? first.items[i] : second.items[i - first.count];
        void **slot = map_slot(build->arena, &by_path, spec.path);
        FieldSpecs *same_path = *slot ? *slot : (*slot = NEW(build->arena, FieldSpecs));
        const FieldSpec *held = i < first.count ? NULL : repeated_by(same_path, spec);
        if (!held) {
            PUSH(build->arena, same_path, spec);
            PUSH(build->arena, &merged, spec);
        } else if (held->create != spec.create) {
            build_fail(build, RULE_KUSTOMIZE_INVALID, place,
                       "two field specs for %s disagree on `create`", spec.path);
        }
    }
    return merged;
}

typedef struct {
    Build *build;
    const FieldSpec *spec;
    const FieldEditor *editor;
} Walk;

typedef struct {
    Bytes key;
    const char *rest; /* NULL after the last */
    bool is_list;
} Segment;

static Segment first_segment(Arena *arena, const char *path)
{
    const char *end = path;
    bool escaped = false;
    for (; *end && *end != '/'; end++) {
        if (end[0] == '\\' && end[1] == '/') {
            escaped = true;
            end++;
        }
    }
    Segment segment = {{path, (size_t)(end - path)}, *end ? end + 1 : NULL, false};
    segment.is_list = segment.key.length >= 2 && end[-2] == '[' && end[-1] == ']';
    segment.key.length -= segment.is_list ? 2 : 0;
    if (escaped) {
        const char *key = text_slice(arena, path, segment.key.length);
        segment.key.data = text_replace(arena, key, "\\/", "/");
        segment.key.length = strlen(segment.key.data);
    }
    return segment;
}

static size_t member_index(Node map, Bytes key)
{
    EACH_MEMBER (name, value, map)
        if (*name == *key.data && strncmp(name, key.data, key.length) == 0 && !name[key.length])
            return value_at.index;
    return SIZE_MAX;
}

static Node walk_value(const Walk *walk, Node value, const char *path, size_t depth);

static Node walk_map(const Walk *walk, Node map, const char *path, size_t depth)
{
    Arena *arena = walk->build->arena;
    Segment segment = first_segment(arena, path);
    size_t index = member_index(map, segment.key);
    Node child = node_at(map, index);
    bool creates = walk->spec->create && walk->editor->creates && !segment.is_list;
    if (segment.is_list && node_type(child) == NODE_NULL)
        child = node_placed(arena, node_empty_list(), child);
    else if (creates && !node_is_set(child))
        child = node_child(child, segment.rest ? node_empty_map().value : NULL);
    else if (!node_exists(child))
        return map;

    child = walk_value(walk, child, segment.rest, depth + 1);
    if (index != SIZE_MAX)
        return node_put_at(arena, map, index, child);
    return node_put(arena, map, text_slice(arena, segment.key.data, segment.key.length), child);
}

static Node walk_value(const Walk *walk, Node value, const char *path, size_t depth)
{
    if (!path)
        return walk->editor->edit(walk->build, walk->editor->context, value);
    if (depth > READ_MAX_DEPTH) {
        build_skip(walk->build, value, "a field spec leads too deep");
        return value;
    }
    if (node_is_map(value))
        return walk_map(walk, value, path, depth);
    if (node_is_scalar(value))
        build_fail(walk->build, RULE_KUSTOMIZE_BAD_RESOURCE, value,
                   "it looks for %s, and finds %s on the way there", walk->spec->path,
                   node_type_name(value));
    Editor list = editor_new(walk->build->arena, value);
    EACH_ITEM (item, value)
        editor_set(&list, item_at.index, walk_value(walk, item, path, depth + 1));
    return editor_finish(&list);
}

Node field_spec_edit(Build *build, Node object, const FieldSpec *spec, const FieldEditor *editor)
{
    return walk_value(&(Walk){build, spec, editor}, object, spec->path, 0);
}

Node field_specs_edit(Build *build, const Resource *resource, FieldSpecs specs,
                      const FieldEditor *editor)
{
    Node object = resource->object;
    EACH_REF (spec, specs)
        if (gvk_matches(resource->id.gvk, spec->gvk))
            object = field_spec_edit(build, object, spec, editor);
    return object;
}
