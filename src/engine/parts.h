/* A large change is predicted in parts of whole namespaces, in parallel, and each part's model is
 * freed when it is done. That gives the same result only while no part sees what another does, so
 * the store tells here what it touches. Once a part reaches into another, the change is predicted
 * whole. Private to this folder. */
#ifndef ENGINE_PARTS_H
#define ENGINE_PARTS_H

#include "base/map.h"
#include "kube/inventory.h"

#include <stdatomic.h>

typedef struct Parts Parts;

typedef struct {
    Parts *all;
    VECTOR(size_t) edits;    /* their positions in the order of sending */
    const char *recent_home; /* the namespace of its own that it last asked for */
} Part;

struct Parts {
    VECTOR(Part *) list;
    Map owners;        /* by each namespace with an edit, or ""; a Namespace is in itself */
    Map cluster_kinds; /* the set of edited kinds under "" */
    atomic_bool are_entangled;
};

/* `edits` are in the order of sending. */
Parts *parts_divide(Arena *arena, Manifests edits, size_t least_edits);

/* In these, `part` is NULL where the change is predicted whole. */

bool part_owns(Part *part, Identity id);
/* It reads the new state of `kind`, or of any kind for NULL; of the object `name`, or of all. */
void part_reads(Part *part, const char *kind, const char *ns, const char *name);
/* It writes that object, wakes controllers for it, or reports on it. */
void part_writes(Part *part, Identity id);
/* It writes that object in the old state, while it settles `ns`, which may be NULL. */
void part_settles(Part *part, const char *ns, Identity id);
/* It depends on the other parts in some other way. */
void part_needs_all(Part *part);

#endif
