#include "kube/apply_list.h"

#include "base/map.h"
#include "doc/edit.h"
#include "kube/schema.h"

/* The items of one key. There is seldom more than one on a side. */
typedef struct {
    Nodes last, stored, wanted, merged;
    size_t stored_at; /* the index of its first stored item */
    size_t emitted;
} Group;

typedef struct {
    Merger *merger;
    const Schema *schema;
    const Trail *trail;
    Map groups;
} ListMerge;

typedef VECTOR(Group *) Groups;

bool apply_pairs_items(const Merger *merger, const Schema *list)
{
    return list && (merger->server_side ? list->keys || list->set : list->merge);
}

/* NULL for a list of scalars. */
static const char *first_key_name(const ListMerge *merge)
{
    const Schema *list = merge->schema;
    return merge->merger->server_side && list->keys ? list->keys[0] : list->merge_key;
}

static void add_problem(ListMerge *merge, MergeErrorKind kind, Node item, Node duplicate)
{
    Merger *merger = merge->merger;
    PUSH(merger->arena, &merger->problems,
         (MergeProblem){kind, item, duplicate, first_key_name(merge),
                        trail_copy(merger->arena, merge->trail)});
}

static const char *key_part(const Schema *item_schema, Node item, const char *name)
{
    Node part = node_member(item, name);
    const Field *field = node_is_set(part) ? NULL : schema_field(item_schema, name);
    return node_text(field && field->fallback ? node_of(field->fallback->value) : part);
}

static const char *key_of(const ListMerge *merge, Node item)
{
    const char *name = first_key_name(merge);
    const char *key = node_text(name ? node_member(item, name) : item);
    const char *const *names = merge->merger->server_side ? merge->schema->keys : NULL;
    for (size_t i = 1; names && names[i]; i++)
        key = text_concat(merge->merger->arena, key, "\n",
                          key_part(merge->schema->element, item, names[i]));
    return key;
}

static Group *group_of(ListMerge *merge, Node item)
{
    void **slot = map_slot(merge->merger->arena, &merge->groups, key_of(merge, item));
    if (!*slot)
        *slot = NEW(merge->merger->arena, Group);
    return *slot;
}

static Node merge_item(ListMerge *merge, Sides sides, size_t index)
{
    if (!node_is_map(sides.wanted))
        return sides.wanted;
    return apply_merge_map(merge->merger, merge->schema->element, merge->schema->retain_keys, sides,
                           TRAIL_INDEX(merge->trail, index));
}

static Node from_end(Nodes nodes, size_t distance)
{
    return distance < nodes.count ? nodes.items[nodes.count - 1 - distance] : NO_NODE;
}

/* `target` with the members that differ between `before` and `after` as they are in `after`. */
static Node redo_edit(Arena *arena, Node target, Node before, Node after)
{
    EACH_MEMBER (key, value, before)
        if (!node_exists(node_member(after, key)))
            target = node_put(arena, target, key, NO_NODE);
    EACH_MEMBER (key, value, after)
        if (!node_equal(value, node_member(before, key)))
            target = node_put(arena, target, key, value);
    return target;
}

/* kubectl pairs the items of one key from the end, and the server applies the difference of every
 * pair to the first of them. */
static void merge_duplicates(ListMerge *merge, Group *group, size_t index)
{
    Arena *arena = merge->merger->arena;
    EACH (item, group->stored)
        PUSH(arena, &group->merged, node_unplaced(arena, item));
    if (!group->merged.count)
        PUSH(arena, &group->merged, NO_NODE);
    for (size_t distance = 0; distance < group->wanted.count; distance++) {
        Sides pair = {from_end(group->last, distance), from_end(group->stored, distance),
                      from_end(group->wanted, distance)};
        Node item = merge_item(merge, pair, index), *first = &group->merged.items[0];
        bool is_later = distance + 1 < group->stored.count;
        if (is_later && node_equal(item, pair.stored)) {
            group->merged.items[group->stored.count - 1 - distance] = item;
            continue;
        }
        if (is_later)
            add_problem(merge, MERGE_EDIT_MISPLACED, pair.wanted, group->wanted.items[0]);
        *first = node_placed(arena, redo_edit(arena, *first, pair.stored, item), pair.wanted);
    }
    if (group->wanted.count > group->merged.count)
        add_problem(merge, MERGE_ITEM_LOST, from_end(group->wanted, 0), group->wanted.items[0]);
}

static void merge_group(ListMerge *merge, Group *group, size_t index)
{
    Node wanted = group->wanted.items[0];
    bool as_one = merge->merger->server_side || !first_key_name(merge);
    if (merge->merger->server_side && group->wanted.count > 1 &&
        !node_has_flag(node_member(wanted, first_key_name(merge) ? first_key_name(merge) : ""),
                       VALUE_UNKNOWN))
        add_problem(merge, MERGE_DUPLICATE_KEY, group->wanted.items[1], wanted);
    if (as_one || (group->last.count | group->stored.count | group->wanted.count) == 1) {
        Sides sides = {from_end(group->last, 0), from_end(group->stored, 0), wanted};
        PUSH(merge->merger->arena, &group->merged, merge_item(merge, sides, index));
    } else if (group->last.count > group->wanted.count) {
        add_problem(merge, MERGE_REMOVED_WITH_DUPLICATE, wanted, NO_NODE);
    } else {
        merge_duplicates(merge, group, index);
    }
}

/* False where an item lacks its key. One that is no map is left to the decoder. */
static bool have_keys(ListMerge *merge, Node wanted)
{
    const char *name = first_key_name(merge);
    EACH_ITEM (item, wanted) {
        if (name ? !node_is_map(item) : !node_is_scalar(item))
            return false;
        if (name && !node_is_set(node_member(item, name))) {
            /* The server merges it under an empty key, and leaves it to validation. */
            if (!merge->merger->server_side)
                add_problem(merge, MERGE_NO_KEY, item, NO_NODE);
            return false;
        }
    }
    return true;
}

/* Items that only the stored list has keep their place before the items that they preceded. */
static size_t add_stored_only(Builder *list, Groups stored_groups, Node stored, size_t from,
                              size_t end)
{
    for (; from < end && from < stored_groups.count; from++) {
        const Group *group = stored_groups.items[from];
        if (!group->wanted.count && !group->last.count)
            builder_add(list, node_unplaced(list->arena, node_at(stored, from)));
    }
    return from;
}

/* Server-side, a new item comes after the stored ones that lead up to the next of the manifest. */
static size_t next_wanted(Groups stored, size_t from)
{
    while (from < stored.count &&
           (!stored.items[from]->wanted.count || stored.items[from]->emitted))
        from++;
    return from;
}

Node apply_merge_list(Merger *merger, const Schema *list, Sides sides, const Trail *trail)
{
    Arena *arena = merger->arena;
    ListMerge merge = {merger, list, trail, {{0}, NULL, 0}};
    if (!have_keys(&merge, sides.wanted))
        return sides.wanted;
    Groups stored = {0}, wanted = {0};
    EACH_ITEM (item, sides.last) {
        Group *group = group_of(&merge, item);
        PUSH(arena, &group->last, item);
    }
    EACH_ITEM (item, sides.stored) {
        Group *group = group_of(&merge, item);
        group->stored_at = group->stored.count ? group->stored_at : item_at.index;
        PUSH(arena, &group->stored, item);
        PUSH(arena, &stored, group);
    }
    EACH_ITEM (item, sides.wanted) {
        Group *group = group_of(&merge, item);
        PUSH(arena, &group->wanted, item);
        PUSH(arena, &wanted, group);
    }

    Builder result = builder_new(arena, sides.wanted);
    size_t passed = 0;
    EACH (group, wanted) {
        if (!group->emitted)
            merge_group(&merge, group, group_at.index);
        size_t until = group->stored.count || !merger->server_side ? group->stored_at
                                                                   : next_wanted(stored, passed);
        passed = add_stored_only(&result, stored, sides.stored, passed, until);
        size_t from = group->emitted++;
        size_t end = group->emitted == group->wanted.count ? SIZE_MAX : group->emitted;
        for (size_t i = from; i < end && i < group->merged.count; i++)
            builder_add(&result, group->merged.items[i]);
    }
    add_stored_only(&result, stored, sides.stored, passed, stored.count);
    return builder_list(&result);
}
