/* An object that a rule is mutating. A `foreach` merges one patch for each container, and each
 * merge would go through the whole list. So a long list is held apart while such patches follow
 * each other, and each is merged into an excerpt: the object with only the containers that the
 * patch bears on. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_DRAFT_H
#define SYSTEMS_KYVERNO_CLASSIC_DRAFT_H

#include "base/map.h"
#include "doc/node.h"

/* Zeroed but for `arena` and `object`, it is that object. */
typedef struct {
    Arena *arena;
    Node object;
    bool is_edited;   /* the list in `object` is out of date */
    const char *path; /* of the list that is held apart; NULL for none */
    Nodes containers; /* last first; one that has moved or gone leaves an empty node */
    Map positions;    /* from a name to its `size_t` among those */
    size_t count;
} Draft;

Node draft_object(Draft *draft);
void draft_replace(Draft *draft, Node object);

typedef struct {
    Node object;      /* empty where the overlay needs the whole */
    const char *name; /* of the container that is patched */
} Excerpt;

/* `overlay` comes to the same patch for the excerpt as for the whole object. */
Excerpt draft_excerpt(Draft *draft, Node overlay);
/* Takes over the result of merging that patch into the excerpt. False, with nothing changed, where
 * that does not tell what becomes of the whole list. */
bool draft_update(Draft *draft, Excerpt excerpt, Node merged);

#endif
