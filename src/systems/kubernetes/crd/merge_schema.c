/* How server-side apply merges a custom resource: by the list and map types of its CRD. */
#include "kube/schema.h"
#include "systems/kubernetes/crd/crd.h"

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Field *)a)->name, ((const Field *)b)->name);
}

static const Schema *converted(Arena *arena, Node openapi, bool is_root);

static const Struct *structure_of(Arena *arena, Node openapi, bool is_root)
{
    VECTOR(Field) fields = {0};
    EACH_MEMBER (name, property, node_member(openapi, "properties")) {
        Node fallback = node_member(property, "default");
        if (!is_root || !text_equal(name, "metadata"))
            PUSH(arena, &fields,
                 (Field){.name = name,
                         .schema = converted(arena, property, false),
                         .fallback = node_exists(fallback)
                                         ? arena_copy(arena, &(Default){.value = fallback.value},
                                                      sizeof(Default))
                                         : NULL});
    }
    if (is_root)
        PUSH(arena, &fields, (Field){.name = "metadata", .schema = schema_of_metadata()});
    SORT(arena, fields, by_name);
    Struct structure = {.fields = fields.items,
                        .count = fields.count,
                        .others =
                            converted(arena, node_member(openapi, "additionalProperties"), false)};
    return arena_copy(arena, &structure, sizeof structure);
}

static const Schema *converted(Arena *arena, Node openapi, bool is_root)
{
    Schema schema = {.type = SCHEMA_LIST};
    if (node_is(node_member(openapi, "type"), "array")) {
        Strings keys = {0};
        EACH_ITEM (key, node_member(openapi, "x-kubernetes-list-map-keys"))
            PUSH(arena, &keys, node_text(key));
        if (keys.count)
            PUSH(arena, &keys, NULL);
        schema.keys = keys.items;
        schema.set = node_is(node_member(openapi, "x-kubernetes-list-type"), "set");
        schema.element = converted(arena, node_member(openapi, "items"), false);
        schema.keys = schema.element ? schema.keys : NULL;
    } else if (node_is(node_member(openapi, "type"), "object")) {
        schema.type = SCHEMA_STRUCT;
        schema.atomic = node_is(node_member(openapi, "x-kubernetes-map-type"), "atomic");
        schema.structure = structure_of(arena, openapi, is_root);
    } else {
        return NULL;
    }
    return arena_copy(arena, &schema, sizeof schema);
}

const Schema *crd_merge_schema(Request *req)
{
    return converted(req->arena, crd_find(req->cluster, req->id).schema, true);
}
