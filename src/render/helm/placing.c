/* helm's output does not say which value became which field. A field is taken for the value that
 * has its text, and the most keys in common with its path. */
#include "doc/edit.h"
#include "render/helm/release.h"

#include <strings.h>

enum { SHORTEST_DISTINCT = 6, SHORTEST_SECRET = 4, MOST_CANDIDATES = 64 };

typedef struct KeyPath {
    const char *key;
    const struct KeyPath *up;
} KeyPath;

typedef struct {
    Node value;
    const KeyPath *path;
} ValueLeaf;

typedef VECTOR(ValueLeaf) ValueLeaves;

struct ValueIndex {
    Arena *arena;
    Map by_text; /* to ValueLeaves */
    Strings secrets, unknowns;
};

static void index_values(ValueIndex *index, Node values, const KeyPath *path)
{
    Arena *arena = index->arena;
    if (node_has_flag(values, VALUE_UNKNOWN) && *node_text(values))
        PUSH(arena, &index->unknowns, node_text(values));
    if (node_is_scalar(values) && path && values.nearest) {
        ValueLeaves *leaves =
            map_ensure(arena, &index->by_text, node_text(values), sizeof(ValueLeaves));
        if (leaves->count < MOST_CANDIDATES)
            PUSH(arena, leaves, (ValueLeaf){values, path});
    }
    EACH_ITEM (item, values)
        index_values(index, item, path);
    EACH_MEMBER (key, value, values)
        index_values(index, value, arena_copy(arena, &(KeyPath){key, path}, sizeof(KeyPath)));
}

ValueIndex *value_index_new(Arena *arena, Node values, Strings secrets)
{
    ValueIndex *index = NEW(arena, ValueIndex);
    *index = (ValueIndex){.arena = arena, .secrets = secrets};
    index_values(index, values, NULL);
    return index;
}

/* Keys are alike if they start alike, as replicas and replicaCount do. */
static size_t keys_in_common(const KeyPath *a, const KeyPath *b)
{
    size_t count = 0;
    for (; a && b && strncasecmp(a->key, b->key, SHORTEST_DISTINCT) == 0; a = a->up, b = b->up)
        count++;
    return count;
}

static Node best_leaf(const ValueIndex *index, const char *text, const KeyPath *path)
{
    const ValueLeaves *leaves = map_get(&index->by_text, text);
    Node best = NO_NODE;
    size_t most = 0;
    bool is_tied = false;
    EACH (leaf, leaves ? *leaves : (ValueLeaves){0}) {
        size_t score = 2 * keys_in_common(leaf.path, path) + (strlen(text) >= SHORTEST_DISTINCT);
        is_tied = score > most ? false : is_tied || score == most;
        best = score > most ? leaf.value : best;
        most = score > most ? score : most;
    }
    return is_tied ? NO_NODE : best;
}

static bool holds_any(const char *text, Strings parts, size_t shortest)
{
    EACH (part, parts)
        if (strlen(part) >= shortest ? strstr(text, part) != NULL : text_equal(text, part))
            return true;
    return false;
}

static Node place_scalar(const ValueIndex *index, Node scalar, const KeyPath *path)
{
    const char *text = node_text(scalar);
    unsigned flags =
        (holds_any(text, index->secrets, SHORTEST_SECRET) ? VALUE_SECRET : 0) |
        (holds_random_mark(text) || holds_any(text, index->unknowns, 1) ? VALUE_UNKNOWN : 0);
    scalar = flags ? node_flagged(index->arena, scalar, flags) : scalar;
    Node leaf = best_leaf(index, text, path);
    const char *tag = text_equal(path->key, "image") ? strchr(path_name(text), ':') : NULL;
    if (!node_exists(leaf) && tag)
        leaf = best_leaf(index, tag + 1, &(KeyPath){"tag", path});
    /* `kind` stays in the template, by which the object is known. */
    return node_exists(leaf) && path->up ? node_placed(index->arena, scalar, leaf) : scalar;
}

static Node place(const ValueIndex *index, Node node, const KeyPath *path)
{
    if (node_is_scalar(node))
        return path ? place_scalar(index, node, path) : node;
    Editor children = editor_new(index->arena, node);
    EACH_ITEM (item, node)
        editor_set(&children, item_at.index, place(index, item, path));
    EACH_MEMBER (key, value, node)
        editor_set(&children, value_at.index, place(index, value, &(KeyPath){key, path}));
    return editor_finish(&children);
}

Node value_index_place(const ValueIndex *index, Node object)
{
    return place(index, object, NULL);
}
