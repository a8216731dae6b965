#include "engine/rebase.h"

#include "doc/edit.h"
#include "doc/patch.h"
#include "doc/pointer.h"
#include "kube/diff.h"

/* The values at one path of the three trees that rebase_edit takes. */
typedef struct {
    const Schema *schema;
    const char *path;
    Node base, next, written;
} Versions;

static void emit(Builder *patch, const char *op, const char *path, Node value)
{
    builder_add(patch, patch_operation(patch->arena, op, path, value));
}

/* Whether `full` may be what defaulting made of `sparse`. */
static bool is_defaulted_form(Node full, Node sparse)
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

static void rebase(Builder *patch, Versions at);

static void rebase_map(Builder *patch, Versions at)
{
    EACH_MEMBER (key, old, at.base)
        if (!node_exists(node_member(at.next, key)) && node_exists(node_member(at.written, key)))
            emit(patch, "remove", pointer_add(patch->arena, at.path, key), NO_NODE);
    EACH_MEMBER (key, value, at.next) {
        Node old = node_member(at.base, key);
        if (!node_equal(old, value))
            rebase(patch, (Versions){schema_member(at.schema, key),
                                     pointer_add(patch->arena, at.path, key), old, value,
                                     node_member(at.written, key)});
    }
}

typedef struct {
    Node item;
    size_t preceding; /* how many written items stand before it */
} Insertion;

typedef VECTOR(Insertion) Insertions;

static int by_position(const void *first, const void *second)
{
    const Insertion *a = first, *b = second;
    return (a->preceding > b->preceding) - (a->preceding < b->preceding);
}

static void remove_and_insert(Builder *patch, Versions at, const bool *removed,
                              Insertions insertions)
{
    for (size_t w = node_count(at.written); w--;)
        if (removed[w])
            emit(patch, "remove", pointer_add_index(patch->arena, at.path, w), NO_NODE);
    SORT(patch->arena, insertions, by_position);
    size_t index = 0, w = 0;
    EACH (insertion, insertions) {
        for (; w < insertion.preceding; w++)
            index += !removed[w];
        emit(patch, "add", pointer_add_index(patch->arena, at.path, index++), insertion.item);
    }
}

/* Edits come first, while the indices are still those of `written`. An item that the stage moved
 * is removed and inserted. */
static void rebase_list(Builder *patch, Versions at)
{
    Arena *arena = patch->arena;
    const char *key = diff_item_key(at.schema, at.next);
    const size_t *in_base = diff_pair_items(arena, key, at.next, at.base, node_equal);
    const size_t *in_written = diff_pair_items(arena, key, at.base, at.written, is_defaulted_form);

    bool *removed = NEW_ARRAY(arena, bool, node_count(at.written));
    EACH_ITEM (old, at.base)
        if (in_written[old_at.index] != DIFF_UNPAIRED)
            removed[in_written[old_at.index]] = true;

    Insertions insertions = {0};
    size_t passed = 0, preceding = 0;
    EACH_ITEM (item, at.next) {
        size_t b = in_base[item_at.index], w = b == DIFF_UNPAIRED ? DIFF_UNPAIRED : in_written[b];
        if (w != DIFF_UNPAIRED && b >= passed) {
            removed[w] = false;
            passed = b + 1;
            preceding = w + 1;
            rebase(patch, (Versions){schema_item(at.schema), pointer_add_index(arena, at.path, w),
                                     node_at(at.base, b), item, node_at(at.written, w)});
        } else if (w != DIFF_UNPAIRED || !node_equal(item, node_at(at.base, b))) {
            PUSH(arena, &insertions, (Insertion){item, preceding});
        }
    }
    remove_and_insert(patch, at, removed, insertions);
}

static void rebase(Builder *patch, Versions at)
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
    rebase(&patch, (Versions){schema, "", base, next, written});
    return builder_list(&patch);
}
