/* A field path, as a linked list on the stack of a walk. It becomes text only for a message. */
#ifndef DOC_TRAIL_H
#define DOC_TRAIL_H

#include "base/arena.h"

/* NULL is the trail of the root. */
typedef struct Trail {
    const struct Trail *up;
    const char *key; /* NULL for an item of a list */
    size_t index;
} Trail;

#define TRAIL_KEY(up, key) (&(Trail){up, key, 0})
#define TRAIL_INDEX(up, index) (&(Trail){up, NULL, index})

/* "spec.containers[0].image"; "" for the root. */
const char *trail_text(Arena *arena, const Trail *trail);
size_t trail_depth(const Trail *trail);
/* A copy that outlives the walk. It borrows the keys. */
const Trail *trail_copy(Arena *arena, const Trail *trail);

#endif
