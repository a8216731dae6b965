/* What other field managers own of a live object, by its metadata.managedFields, and what that
 * means for a server-side apply. */
#ifndef KUBE_OWNERSHIP_H
#define KUBE_OWNERSHIP_H

#include "kube/apply.h"

typedef struct {
    const char *manager;
    const Trail *field;
    Sides values;
} ManagedField;

typedef struct {
    Arena *arena;
    const char *manager;            /* who applies; NULL where that is not given */
    VECTOR(ManagedField) conflicts; /* the manifest changes a value that another manager owns */
    VECTOR(ManagedField) retained; /* it gives up a value that stays, because another owns it too */
} Ownership;

/* The part of a live object that the last server-side apply set; empty if there was none. */
Node ownership_last_applied(const Ownership *ownership, Node live);
/* Returns `merged`, which apply_merge made of `sides`, with what other managers own put back. */
Node ownership_restore_others(Ownership *ownership, const Schema *schema, Sides sides, Node merged);

#endif
