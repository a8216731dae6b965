/* Rewrites the children of a list or map in one pass, and copies it only if one changes. */
#ifndef DOC_REVISION_H
#define DOC_REVISION_H

#include "doc/edit.h"

typedef struct {
    Arena *arena;
    Node from;
    size_t kept; /* leading children that are as they were */
    bool changed;
    Builder builder;
} Revision;

static inline Revision revision_new(Arena *arena, Node from)
{
    return (Revision){.arena = arena, .from = from};
}

/* Adds a child that `from` lacks, once all of its own are revised. `key` is not copied. */
void revision_add(Revision *revision, const char *key, Node value);

/* Says what becomes of the next child; an empty `value` drops it. */
static inline void revision_next(Revision *revision, const char *key, Node value)
{
    if (!revision->changed && node_at(revision->from, revision->kept).value == value.value)
        revision->kept++;
    else
        revision_add(revision, key, value);
}

/* `from` itself where nothing changed. Otherwise the new container has `flags`. */
Node revision_finish(Revision *revision, unsigned flags);

#endif
