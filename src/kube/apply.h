/* What `kubectl apply` makes of a stored object. */
#ifndef KUBE_APPLY_H
#define KUBE_APPLY_H

#include "doc/trail.h"
#include "kube/kind.h"

/* The values at one path of the three objects that an apply merges. Each may be empty. */
typedef struct {
    Node last;   /* what was applied the last time */
    Node stored; /* decoded */
    Node wanted; /* the manifest */
} Sides;

typedef enum {
    MERGE_NO_KEY,                 /* an item lacks its merge key: the apply fails */
    MERGE_DUPLICATE_KEY,          /* server-side, two items have one key: the apply fails */
    MERGE_ITEM_LOST,              /* client-side, an item is folded into another of its key */
    MERGE_REMOVED_WITH_DUPLICATE, /* client-side, it is removed with an item of its key */
    MERGE_EDIT_MISPLACED          /* client-side, its edit lands on the first item of its key */
} MergeErrorKind;

typedef struct {
    MergeErrorKind kind;
    Node item, duplicate; /* of the manifest; `duplicate` has the same key, and may be empty */
    const char *key;      /* the name of the merge key; of several, the first */
    const Trail *list;
} MergeProblem;

typedef struct {
    Arena *arena;
    bool server_side;
    VECTOR(MergeProblem) problems;
} Merger;

/* Client-side: kubectl's three-way strategic merge or, without a schema, its JSON merge.
 * Server-side: the merge of a manager that owns what `last` names; ownership.h adds the others.
 *
 * What comes from the manifest keeps its position, and what stays of the stored object has none.
 * The result is not decoded, and may hold the manifest's nulls. */
Node apply_merge(Merger *merger, const Schema *schema, Sides sides, const Trail *trail);

/* `value` without the nulls in its maps, as kubectl sends it. */
Node apply_drop_nulls(Arena *arena, Node value);

#endif
