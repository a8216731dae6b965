#include "kube/apply_list.h"

#include "doc/edit.h"
#include "doc/member_index.h"
#include "kube/schema.h"

static bool merges_members(const Merger *merger, const Schema *schema)
{
    return !schema || !(merger->server_side ? schema->atomic : schema->replace);
}

static Node drop_if_empty(Node container)
{
    return node_count(container) ? container : NO_NODE;
}

/* Server-side, for a value that the manifest leaves out or sets to null. Removes only what this
 * manager wrote, and the defaults of a struct that it no longer names. */
static Node release(Merger *merger, const Schema *schema, Sides sides, const Trail *trail)
{
    bool shared = node_exists(sides.wanted) || (schema && schema->type == SCHEMA_MAP);
    if (node_is_list(sides.stored) && apply_pairs_items(merger, schema))
        sides.wanted = node_empty_list();
    else if (node_is_map(sides.stored) && shared && merges_members(merger, schema))
        sides.wanted = node_empty_map();
    else
        return NO_NODE;
    return drop_if_empty(apply_merge(merger, schema, sides, trail));
}

/* Server-side, a null in a map is stored as "" or 0. One that was applied before changes
 * nothing. */
static Node null_entry(Arena *arena, const Schema *map, Sides sides)
{
    if (node_type(sides.last) == NODE_NULL)
        return node_unplaced(arena, sides.stored);
    const char *zero = map->element->type == SCHEMA_QUANTITY ? "0" : "";
    return map->element->type < SCHEMA_LIST
               ? node_placed(arena, node_from_text(arena, zero), sides.wanted)
               : NO_NODE;
}

Node apply_merge_map(Merger *merger, const Schema *schema, bool retain_keys, Sides sides,
                     const Trail *trail)
{
    MemberIndex last = member_index(merger->arena, sides.last);
    MemberIndex stored = member_index(merger->arena, sides.stored);
    MemberIndex wanted = member_index(merger->arena, sides.wanted);
    Editor result = editor_new(merger->arena, sides.wanted);
    bool names_any = false;
    EACH_MEMBER (key, value, sides.wanted) {
        names_any |= node_is_set(value);
        Sides member = {member_index_get(&last, key), member_index_get(&stored, key), value};
        if (merger->server_side && !node_is_set(value) && schema && schema->type == SCHEMA_MAP)
            value = null_entry(merger->arena, schema, member);
        else if (!node_is_scalar(value))
            value = apply_merge(merger, schema_member(schema, key), member, TRAIL_KEY(trail, key));
        editor_set(&result, value_at.index, value);
    }
    if (retain_keys && names_any && !merger->server_side)
        return editor_finish(&result);
    EACH_MEMBER (key, value, sides.stored) {
        if (node_exists(member_index_get(&wanted, key)))
            continue;
        Sides member = {member_index_get(&last, key), value, NO_NODE};
        editor_add(&result, key,
                   apply_merge(merger, schema_member(schema, key), member, TRAIL_KEY(trail, key)));
    }
    return editor_finish(&result);
}

Node apply_merge(Merger *merger, const Schema *schema, Sides sides, const Trail *trail)
{
    if (!node_exists(sides.wanted) && !node_exists(sides.last))
        return node_unplaced(merger->arena, sides.stored);
    if (!node_is_set(sides.wanted))
        return merger->server_side ? release(merger, schema, sides, trail) : NO_NODE;
    /* Server-side, even a new value is walked: its lists must have unique keys. */
    if (node_type(sides.stored) != node_type(sides.wanted) && !merger->server_side)
        return sides.wanted;
    if (node_is_map(sides.wanted) && merges_members(merger, schema)) {
        Node map = apply_merge_map(merger, schema, schema && schema->retain_keys, sides, trail);
        /* Server-side, a struct is removed with its last field, even if written as `{}`. */
        bool is_pruned = merger->server_side && schema && trail && node_count(sides.last) &&
                         node_count(sides.stored);
        return is_pruned ? drop_if_empty(map) : map;
    }
    if (node_is_list(sides.wanted) && apply_pairs_items(merger, schema))
        return apply_merge_list(merger, schema, sides, trail);
    return sides.wanted;
}

Node apply_drop_nulls(Arena *arena, Node value)
{
    Editor result = editor_new(arena, value);
    EACH_ITEM (item, value)
        editor_set(&result, item_at.index, apply_drop_nulls(arena, item));
    EACH_MEMBER (key, member, value)
        editor_set(&result, member_at.index,
                   node_is_set(member) ? apply_drop_nulls(arena, member) : NO_NODE);
    return editor_finish(&result);
}
