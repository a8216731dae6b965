#include "engine/rebase.h"

#include "doc/edit.h"
#include "doc/patch.h"
#include "doc/pointer.h"

#define UNPAIRED SIZE_MAX

/* One place in the three trees. */
typedef struct {
    const Schema *schema;
    const char *path;
    Node base, next, written;
} Place;

static void emit(Builder *patch, const char *op, const char *path, Node value)
{
    builder_add(patch, patch_operation(patch->arena, op, path, value));
}

/* Whether `full` may be what defaulting made of `sparse`. */
static bool grew_from(Node full, Node sparse)
{
    if (!node_is_map(sparse))
        return node_equal(full, sparse);
    EACH_MEMBER (key, value, sparse) {
        Node held = node_member(full, key);
        if (node_is_scalar(value) && node_exists(held) && !node_equal(held, value))
            return false;
    }
    return true;
}

static const char *item_key(const Schema *list, Node sample)
{
    const char *key = schema_merge_key(list);
    return key ? key : node_is_string(node_member(node_at(sample, 0), "name")) ? "name" : NULL;
}

/* For each item of `from`, the index of the item of `among` that it is, or UNPAIRED. Without a
 * key, lists of one length pair by position, and others by `alike`. */
static size_t *pair_items(Arena *arena, const char *key, Node from, Node among,
                          bool (*alike)(Node, Node))
{
    size_t count = node_count(among), start = 0;
    size_t *partners = NEW_ARRAY(arena, size_t, node_count(from));
    bool *taken = NEW_ARRAY(arena, bool, count);
    bool by_position = !key && count == node_count(from);
    EACH_ITEM (item, from) {
        size_t *partner = &partners[item_at.index];
        *partner = by_position ? item_at.index : UNPAIRED;
        for (size_t tried = 0; tried < count && *partner == UNPAIRED; tried++) {
            size_t i = (start + tried) % count;
            Node other = node_at(among, i);
            if (!taken[i] && (key ? node_equal(node_member(item, key), node_member(other, key))
                                  : alike(item, other))) {
                taken[i] = true;
                *partner = i;
                start = i + 1;
            }
        }
    }
    return partners;
}

/* What `next` has and `base` has not; empty where that is nothing. */
static Node additions(Arena *arena, Node base, Node next)
{
    if (node_equal(base, next))
        return NO_NODE;
    if (node_type(base) != node_type(next) || node_type(next) < NODE_LIST)
        return next;
    Builder added = builder_new(arena, NO_NODE);
    EACH_MEMBER (key, value, next)
        builder_put(&added, key, additions(arena, node_member(base, key), value));
    EACH_ITEM (item, next) {
        bool held = false;
        EACH_ITEM (old, base)
            held = held || node_equal(old, item);
        builder_add(&added, held ? NO_NODE : item);
    }
    if (!added.members.count)
        return NO_NODE;
    return node_is_map(next) ? builder_map(&added) : builder_list(&added);
}

static void rebase(Builder *patch, Place at);

static void rebase_map(Builder *patch, Place at)
{
    EACH_MEMBER (key, old, at.base)
        if (!node_exists(node_member(at.next, key)) && node_exists(node_member(at.written, key)))
            emit(patch, "remove", pointer_add(patch->arena, at.path, key), NO_NODE);
    EACH_MEMBER (key, value, at.next) {
        Node old = node_member(at.base, key);
        if (!node_equal(old, value))
            rebase(patch,
                   (Place){schema_member(at.schema, key), pointer_add(patch->arena, at.path, key),
                           old, value, node_member(at.written, key)});
    }
}

typedef struct {
    Node item;
    size_t behind; /* how many written items stand before it */
} Insertion;

typedef VECTOR(Insertion) Insertions;

static int by_place(const void *first, const void *second)
{
    const Insertion *a = first, *b = second;
    return (a->behind > b->behind) - (a->behind < b->behind);
}

static void remove_and_insert(Builder *patch, Place at, const bool *goes, Insertions insertions)
{
    for (size_t w = node_count(at.written); w--;)
        if (goes[w])
            emit(patch, "remove", pointer_add_index(patch->arena, at.path, w), NO_NODE);
    SORT(patch->arena, insertions, by_place);
    size_t index = 0, w = 0;
    EACH (insertion, insertions) {
        for (; w < insertion.behind; w++)
            index += !goes[w];
        emit(patch, "add", pointer_add_index(patch->arena, at.path, index++), insertion.item);
    }
}

/* Edits come first, while the indices are still those of `written`. An item that the stage moved
 * is removed and inserted. */
static void rebase_list(Builder *patch, Place at)
{
    Arena *arena = patch->arena;
    const char *key = item_key(at.schema, at.next);
    const size_t *in_base = pair_items(arena, key, at.next, at.base, node_equal);
    const size_t *in_written = pair_items(arena, key, at.base, at.written, grew_from);

    bool *goes = NEW_ARRAY(arena, bool, node_count(at.written));
    EACH_ITEM (old, at.base)
        if (in_written[old_at.index] != UNPAIRED)
            goes[in_written[old_at.index]] = true;

    Insertions insertions = {0};
    size_t passed = 0, behind = 0;
    EACH_ITEM (item, at.next) {
        size_t b = in_base[item_at.index], w = b == UNPAIRED ? UNPAIRED : in_written[b];
        if (w != UNPAIRED && b >= passed) {
            goes[w] = false;
            passed = b + 1;
            behind = w + 1;
            rebase(patch, (Place){schema_item(at.schema), pointer_add_index(arena, at.path, w),
                                  node_at(at.base, b), item, node_at(at.written, w)});
        } else if (w != UNPAIRED || !node_equal(item, node_at(at.base, b))) {
            PUSH(arena, &insertions, (Insertion){item, behind});
        }
    }
    remove_and_insert(patch, at, goes, insertions);
}

static void rebase(Builder *patch, Place at)
{
    if (node_equal(at.base, at.next))
        return;
    bool same_shape = node_type(at.written) == node_type(at.next) &&
                      (node_type(at.base) == node_type(at.next) || !node_exists(at.base));
    if (!node_is_set(at.written)) {
        Node added = additions(patch->arena, at.base, at.next);
        if (node_exists(added))
            emit(patch, "add", at.path, added);
    } else if (same_shape && node_is_map(at.next)) {
        rebase_map(patch, at);
    } else if (same_shape && node_is_list(at.next)) {
        rebase_list(patch, at);
    } else if (!node_equal(at.written, at.next)) {
        emit(patch, "replace", at.path, at.next);
    }
}

Node rebase_edit(Arena *arena, const Schema *schema, Node base, Node next, Node written)
{
    Builder patch = builder_new(arena, NO_NODE);
    rebase(&patch, (Place){schema, "", base, next, written});
    return builder_list(&patch);
}
