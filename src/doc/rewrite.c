#include "doc/rewrite.h"

#include "base/map.h"
#include "doc/edit.h"

static void *own_children(Rewrite *rewrite)
{
    if (rewrite->children)
        return rewrite->children;
    Value *copy = arena_copy(rewrite->arena, rewrite->result.value, sizeof(Value));
    if (copy->type == NODE_MAP)
        copy->members = rewrite->children =
            arena_copy(rewrite->arena, copy->members, copy->length * sizeof(Member));
    else
        copy->items = rewrite->children =
            arena_copy(rewrite->arena, copy->items, copy->length * sizeof(Value *));
    rewrite->result = node_child(rewrite->result, copy);
    return rewrite->children;
}

void rewrite_child(Rewrite *rewrite, size_t index, Node child)
{
    if (node_at(rewrite->result, index).value == child.value)
        return;
    if (node_is_map(rewrite->result))
        ((Member *)own_children(rewrite))[index].value = child.value;
    else
        ((const Value **)own_children(rewrite))[index] = child.value;
}

void rewrite_key(Rewrite *rewrite, size_t index, const char *key)
{
    if (rewrite->result.value->members[index].key != key)
        ((Member *)own_children(rewrite))[index].key = key;
}

Node node_put_all(Arena *arena, Node map, Node members)
{
    if (!node_count(members))
        return map;
    if (!node_is_map(map))
        return members;
    Map all = {0};
    EACH_MEMBER (key, value, map)
        map_put(arena, &all, key, value.value);
    EACH_MEMBER (key, value, members)
        map_put(arena, &all, key, value.value);
    Builder result = builder_new(arena, map);
    EACH (entry, all.entries)
        builder_put(&result, entry.key, node_of(entry.value));
    return builder_map(&result);
}
