/* Making nodes. An edit returns a new root that shares the rest with the old one and keeps its
 * positions. Texts and keys are copied unless a function says otherwise. */
#ifndef DOC_EDIT_H
#define DOC_EDIT_H

#include "doc/node.h"

Node node_null(void);
Node node_empty_map(void);
Node node_empty_list(void);
Node node_from_bool(bool value);
Node node_from_int(Arena *arena, int64_t value);
/* A whole number becomes an integer, as it does on its way through JSON. Must be finite. */
Node node_from_float(Arena *arena, double value);
Node node_from_text(Arena *arena, const char *text);
Node node_from_bytes(Arena *arena, Bytes bytes);
Node node_from_items(Arena *arena, Nodes items);
Node node_from_strings(Arena *arena, Strings strings);

/* Missing parents become maps. In a list, "-" or the index after the last appends.
 * An empty `value` removes. */
Node node_set(Arena *arena, Node root, const char *path, Node value);
Node node_set_text(Arena *arena, Node root, const char *path, const char *text);
/* Sets `path` only if it is absent or null. */
Node node_set_default(Arena *arena, Node root, const char *path, Node value);
/* Returns `root` itself if nothing is at `path`. */
Node node_remove(Arena *arena, Node root, const char *path);
/* Sets or, with an empty `value`, removes one key, taken literally. */
Node node_put(Arena *arena, Node map, const char *key, Node value);
/* `map` with every member of `members` set, in linear time. Anything but a map counts as empty. */
Node node_put_all(Arena *arena, Node map, Node members);
/* `over` laid on `under`: maps merge at every depth, and anything else replaces. Either may be
 * empty. */
Node node_merge(Arena *arena, Node under, Node over);
/* Replaces or, with an empty `value`, removes an item or member by position. */
Node node_put_at(Arena *arena, Node parent, size_t index, Node value);
/* Replaces a child in place. The caller must have made `parent` and shared it with nobody. */
void node_overwrite_at(Node parent, size_t index, Node value);
/* Inserts into such a list or, with an empty `item`, removes. It has room for `*capacity` items. */
void node_splice_in_place(Arena *arena, Node list, size_t *capacity, size_t index, Node item);
/* An empty node counts as an empty list. */
Node node_insert(Arena *arena, Node list, size_t index, Node item);
Node node_append(Arena *arena, Node list, Node item);

/* `node`, as if written where `place` is. */
Node node_placed(Arena *arena, Node node, Node place);
/* A deep copy without positions: findings on it land on its nearest written ancestor. */
Node node_unplaced(Arena *arena, Node node);
/* Like node_unplaced, but copies the texts too, so it outlives the file of `node`. */
Node node_detached(Arena *arena, Node node);
/* A deep copy with VALUE_SECRET or VALUE_UNKNOWN on every scalar. */
Node node_flagged(Arena *arena, Node node, unsigned flag);
/* A copy of `node` alone with `flag` added; its children are shared. */
Node node_with_flag(Arena *arena, Node node, unsigned flag);
/* Copies into `arena` the parts of `node` that `from_arena` owns, so that it can be freed. */
Node node_rescue(Arena *arena, const Arena *from_arena, Node node);

/* Builds a list or map in linear time. */
typedef struct {
    Arena *arena;
    Node place;
    VECTOR(Member) members;
} Builder;

/* The result takes the position of `place`, which may be empty. */
Builder builder_new(Arena *arena, Node place);
/* `key` is not copied, and must be new to the map. An empty `value` is skipped. */
void builder_put(Builder *builder, const char *key, Node value);
void builder_add(Builder *builder, Node item);
Node builder_map(Builder *builder);
Node builder_list(Builder *builder);

/* Changes many children of one list or map, and copies it once, at the first change. Positions are
 * those of `from` throughout: removing a child moves no other. */
typedef struct {
    Arena *arena;
    Node from;
    bool changed;
    Builder copy; /* once changed; a removed child has no value */
} Editor;

static inline Editor editor_new(Arena *arena, Node from)
{
    return (Editor){.arena = arena, .from = from};
}

/* Replaces or, with an empty `child`, removes the child at `index`. Call it once for a position. */
void editor_set(Editor *editor, size_t index, Node child);
/* Gives the member at `index` another key, which is not copied. */
void editor_rename(Editor *editor, size_t index, const char *key);
/* Appends a member, unless `value` is empty. `key` is not copied, and must be new to the map. */
void editor_add(Editor *editor, const char *key, Node value);
/* The edited list or map; `from` itself where nothing changed. */
Node editor_finish(Editor *editor);
/* Like editor_finish, for edits that leave a decoded value decoded: a copy gets VALUE_DECODED. */
Node editor_finish_decoded(Editor *editor);

#endif
