#include "doc/patch.h"

#include "doc/edit.h"
#include "doc/pointer.h"
#include "doc/read.h"

/* A few "copy" operations can double a document again and again. */
enum { MOST_COPIED_VALUES = 1000000 };
/* An operation copies the lists and maps on its path, where that leaves the path of the last. */
enum { MOST_COPIED_CHILDREN = 10000000, MOST_REUSED_LEVELS = 16 };

typedef enum { ADD, REPLACE, REMOVE } Edit;

/* A list or map that only this patch has seen, and may therefore write into. */
typedef struct {
    const Value *value;
    size_t capacity;
} Copy;

typedef struct {
    Arena *arena;
    unsigned leniency;
    size_t copied, copied_children;
    Copy copies[MOST_REUSED_LEVELS]; /* the latest at each depth */
} Patching;

/* The position that a token names in a list; for ADD it may be the one after the last. */
static size_t list_index(const Patching *how, Node list, const char *token, bool adding)
{
    size_t places = node_count(list) + adding;
    if (pointer_match(token, "-"))
        return adding ? places - 1 : POINTER_MISS;
    bool negative = *token == '-' && how->leniency & PATCH_NEGATIVE_INDICES;
    size_t index = pointer_index(token + negative);
    if (negative && index != POINTER_MISS)
        index = places - index;
    return index < places ? index : POINTER_MISS;
}

static Node new_parent(const char *rest)
{
    bool list = pointer_match(rest + 1, "-") || pointer_match(rest + 1, "-1") ||
                pointer_index(rest + 1) != POINTER_MISS;
    return list ? node_empty_list() : node_empty_map();
}

static Copy *own_copy(Patching *how, Node node, size_t depth)
{
    return depth < MOST_REUSED_LEVELS && how->copies[depth].value == node.value
               ? &how->copies[depth]
               : NULL;
}

static Node note_copy(Patching *how, Node original, size_t depth, Node copy)
{
    how->copied_children += node_count(original);
    if (depth < MOST_REUSED_LEVELS && copy.value != original.value)
        how->copies[depth] = (Copy){copy.value, node_count(copy)};
    return copy;
}

static Node replace_child(Patching *how, Node parent, size_t depth, size_t index, Node value)
{
    if (!node_exists(value) || !own_copy(how, parent, depth))
        return note_copy(how, parent, depth, node_put_at(how->arena, parent, index, value));
    node_overwrite_at(parent, index, value);
    return parent;
}

/* Inserts or, with an empty `item`, removes. */
static Node splice_list(Patching *how, Node list, size_t depth, size_t index, Node item)
{
    Copy *own = own_copy(how, list, depth);
    if (!own)
        return note_copy(
            how, list, depth,
            (node_exists(item) ? node_insert : node_put_at)(how->arena, list, index, item));
    how->copied_children += node_count(list) - index;
    node_splice_in_place(how->arena, list, &own->capacity, index, item);
    return list;
}

/* Empty where the path does not lead where the edit needs it to. */
static Node edit_at(Patching *how, Node at, size_t depth, const char *path, Edit edit, Node value)
{
    if (!*path)
        return value;
    if (*path != '/' || node_type(at) < NODE_LIST)
        return NO_NODE;
    size_t index;
    const char *rest = pointer_step(at, path, &index);
    bool makes_parents = edit == ADD && how->leniency & PATCH_ADD_PARENTS;
    if (node_is_list(at)) {
        bool beyond = makes_parents && list_index(how, at, path + 1, false) == POINTER_MISS;
        index = list_index(how, at, path + 1, (edit == ADD && !*rest) || beyond);
        if (index == POINTER_MISS)
            return NO_NODE;
    }

    Node child = node_at(at, index);
    if (*rest) {
        value = edit_at(how, makes_parents && !node_is_set(child) ? new_parent(rest) : child,
                        depth + 1, rest, edit, value);
        if (!node_exists(value))
            return NO_NODE;
    } else if (!node_exists(child) && edit != ADD &&
               !(edit == REPLACE && how->leniency & PATCH_REPLACE_MISSING_KEY)) {
        return NO_NODE;
    }
    if (node_is_list(at) && (!node_exists(child) || (edit != REPLACE && !*rest)))
        return splice_list(how, at, depth, index, value);
    if (node_exists(child))
        return replace_child(how, at, depth, index, value);
    return note_copy(how, at, depth,
                     node_put(how->arena, at, pointer_first_key(how->arena, path), value));
}

/* Whether `node`, put `depth` levels down, keeps the document within the limits. */
static bool fits(Patching *how, Node node, size_t depth)
{
    if (++how->copied > MOST_COPIED_VALUES || depth > READ_MAX_DEPTH)
        return false;
    for (size_t i = 0; i < node_count(node); i++)
        if (!fits(how, node_at(node, i), depth + 1))
            return false;
    return true;
}

static size_t depth_of(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static bool apply_operation(Patching *how, Node *root, Node operation, Error *error)
{
    const char *op = node_text_at(operation, "/op"), *path = node_text_at(operation, "/path");
    Node value = node_get(operation, "/value");
    if (!TEXT_IS_ONE_OF(op, "add", "remove", "replace", "move", "copy", "test"))
        return fail(error, "\"%s\" is no JSON patch operation", op);
    if (!node_is_string(node_get(operation, "/path")) || (*path && *path != '/'))
        return fail(error, "the path of \"%s\" must start with /", op);

    if (how->copied_children > MOST_COPIED_CHILDREN)
        return fail(error, "the patch has too many operations for so large a document");

    if (text_equal(op, "test")) {
        Node held = node_get(*root, path);
        return node_equal(held, value) || (!node_is_set(held) && !node_is_set(value)) ||
               fail(error, "the test of %s fails", path);
    }
    if (text_equal(op, "remove")) {
        Node removed = edit_at(how, *root, 0, path, REMOVE, NO_NODE);
        *root = node_exists(removed) ? removed : *root;
        return node_exists(removed) || how->leniency & PATCH_IGNORE_MISSING_REMOVAL ||
               fail(error, "there is no %s to remove", path);
    }
    if (TEXT_IS_ONE_OF(op, "move", "copy")) {
        const char *from = node_text_at(operation, "/from");
        value = *from == '/' ? node_get(*root, from) : NO_NODE;
        if (!node_exists(value))
            return fail(error, "there is no \"%s\" to %s", from, op);
        if (text_equal(op, "move"))
            *root = node_remove(how->arena, *root, from);
        else /* the value is about to be shared */
            memset(how->copies, 0, sizeof(how->copies));
    }
    value = node_exists(value) ? value : node_null();
    if (!fits(how, value, depth_of(path)))
        return fail(error, "the patch makes the document too large or too deep");
    *root = edit_at(how, *root, 0, path, text_equal(op, "replace") ? REPLACE : ADD, value);
    return node_exists(*root) || fail(error, "cannot %s %s: the path does not exist", op, path);
}

Node patch_apply(Arena *arena, Node root, Node patch, unsigned leniency, Error *error, Node *failed)
{
    Patching how = {.arena = arena, .leniency = leniency};
    EACH_ITEM (operation, patch) {
        if (!apply_operation(&how, &root, operation, error)) {
            if (failed)
                *failed = operation;
            return NO_NODE;
        }
    }
    return root;
}

Node patch_operation(Arena *arena, const char *op, const char *path, Node value)
{
    Builder operation = builder_new(arena, NO_NODE);
    builder_put(&operation, "op", node_from_text(arena, op));
    builder_put(&operation, "path", node_from_text(arena, path));
    builder_put(&operation, "value", value);
    return builder_map(&operation);
}
