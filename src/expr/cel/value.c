#include "expr/cel/value.h"

#include "doc/json.h"
#include "expr/cel/library/library.h"

CelValue cel_give_up(CelRun *run)
{
    run->budget = -1;
    return cel_unknown("more work than the limit allows");
}

CelValue cel_error(CelRun *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(run->arena, format, arguments);
    va_end(arguments);
    cel_spend(run, 4 + strlen(message) / 10);
    return (CelValue){.kind = CEL_ERROR, .text = message};
}

CelValue cel_some(CelRun *run, CelValue value)
{
    if (cel_failed(value))
        return value;
    if (value.kind == CEL_OPTIONAL)
        value.items = arena_copy(run->arena, &value, sizeof value);
    value.held = value.kind;
    value.kind = CEL_OPTIONAL;
    return value;
}

CelValue cel_unwrap(CelValue optional)
{
    if (optional.held == CEL_OPTIONAL)
        return *optional.items;
    optional.kind = optional.held;
    optional.held = CEL_UNSET;
    return optional;
}

char *cel_terminated(CelRun *run, CelValue string)
{
    char *copy = text_slice(run->arena, string.text, string.length);
    for (size_t i = 0; i < string.length; i++)
        if (!copy[i])
            copy[i] = '\x7F';
    return copy;
}

const char *cel_type_name(CelValue value)
{
    return value.kind == CEL_OPAQUE ? value.opaque->type_name : cel_type(value.kind)->name;
}

const char *cel_show(CelRun *run, CelValue value)
{
    enum { SHOWN = 200 };
    if (value.secret)
        return HIDDEN_SECRET;
    CelValue string = cel_to_string(run, value);
    if (string.kind != CEL_STRING)
        return cel_type_name(value);
    if (string.length > SHOWN)
        string.length = SHOWN;
    return cel_terminated(run, string);
}

static inline CelValue child_of(CelRun *run, CelValue parent, CelValue child)
{
    child.secret |= parent.secret;
    run->saw_secret |= child.secret;
    if (child.kind == CEL_UNKNOWN)
        run->saw_unknown = child.text;
    return child;
}

static inline const Value *node_inside(CelValue container)
{
    return container.storage == CEL_IN_NODE ? container.node : container.typed->node;
}

static const CelType *type_inside(CelValue container, size_t index)
{
    if (container.storage == CEL_IN_NODE)
        return NULL;
    const CelType *type = container.typed->type;
    if (type->kind != CEL_OBJECT)
        return type->item;
    const CelField *field = map_get(&type->fields, container.typed->node->members[index].key);
    return field ? field->type : NULL;
}

CelValue cel_item(CelRun *run, CelValue container, size_t index)
{
    bool is_map = container.kind == CEL_MAP;
    if (container.storage == CEL_BUILT)
        return child_of(run, container, container.items[is_map ? 2 * index + 1 : index]);
    const Value *node = node_inside(container);
    const Value *child = is_map ? node->members[index].value : node->items[index];
    return child_of(run, container, cel_from_node(run, child, type_inside(container, index)));
}

CelValue cel_key(CelValue map, size_t index)
{
    CelValue key = map.storage == CEL_BUILT ? map.items[2 * index]
                                            : cel_text(node_inside(map)->members[index].key);
    key.secret |= map.secret;
    return key;
}

static inline const Value *member_named(const Value *map, Bytes name)
{
    char first = (char)(name.length ? name.data[0] : 0);
    for (size_t i = 0; i < map->length; i++) {
        const char *key = map->members[i].key;
        if (*key == first && strncmp(key, name.data, name.length) == 0 &&
            strlen(key) == name.length)
            return map->members[i].value;
    }
    return NULL;
}

/* An object's fields go by their escaped names, and one that is null counts as absent. */
static CelValue find_typed(CelRun *run, const CelTypedNode *map, CelValue key)
{
    const CelField *field = map->type->kind == CEL_OBJECT
                                ? map_get(&map->type->fields, cel_terminated(run, key))
                                : NULL;
    const Value *member = member_named(map->node, cel_bytes(field ? cel_text(field->key) : key));
    if (!member || (field && member->type == NODE_NULL))
        return (CelValue){0};
    return cel_from_node(run, member, field ? field->type : map->type->item);
}

CelValue cel_find(CelRun *run, CelValue map, CelValue key)
{
    run->budget -= map.length / 32;
    if (map.storage == CEL_BUILT) {
        for (size_t i = 0; i < map.length; i++)
            if (cel_compare(map.items[2 * i], key) == CEL_EQUAL)
                return cel_item(run, map, i);
    } else if (key.kind == CEL_STRING && map.storage == CEL_IN_TYPED_NODE) {
        return child_of(run, map, find_typed(run, map.typed, key));
    } else if (key.kind == CEL_STRING) {
        const Value *member = member_named(map.node, cel_bytes(key));
        if (member)
            return child_of(run, map, cel_from_node(run, member, NULL));
    }
    return (CelValue){0};
}

void cel_note_read(CelRun *run, CelValue container)
{
    if (container.storage != CEL_BUILT)
        cel_from_node(run, node_inside(container), NULL);
}

CelValues cel_items(CelRun *run, CelValue list)
{
    CelValues items = {NEW_ARRAY(run->arena, CelValue, list.length), list.length, list.length};
    cel_spend(run, list.length);
    for (size_t i = 0; i < list.length; i++)
        items.items[i] = cel_item(run, list, i);
    return items;
}
