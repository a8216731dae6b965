/* Replaces children of a list or map, copying it once, and only if one changes. */
#ifndef DOC_REWRITE_H
#define DOC_REWRITE_H

#include "doc/node.h"

typedef struct {
    Arena *arena;
    Node result;
    void *children; /* of `result`, once it is a copy */
} Rewrite;

static inline Rewrite rewrite_new(Arena *arena, Node parent)
{
    return (Rewrite){arena, parent, NULL};
}

/* `child` must not be empty. */
void rewrite_child(Rewrite *rewrite, size_t index, Node child);
/* `key` is not copied. */
void rewrite_key(Rewrite *rewrite, size_t index, const char *key);

/* `map` with every member of `members` set, in linear time. Anything but a map counts as empty. */
Node node_put_all(Arena *arena, Node map, Node members);

#endif
