/* Which values of a parsed document may be a Secret's. Each gets VALUE_SECRET, so that node_show,
 * the writers and excerpts hide it. Whatever a renderer emits has been through here. */
#ifndef KUBE_SECRECY_H
#define KUBE_SECRECY_H

#include "base/map.h"
#include "doc/node.h"

/* Which inline patches were found public, since many objects have the same. Zeroed but for
 * `arena`, it knows none. */
typedef struct {
    Arena *arena;
    Map by_target_kind;
} PatchVerdicts;

/* Flags a Secret's values, and those that rules/facts/secret_sources.yaml lists for other kinds,
 * such as the values of a chart. `known` may be NULL. */
Node secrecy_flag_object(Arena *arena, Node object, PatchVerdicts *known);
/* Flags each Secret that `object` holds, as a policy that generates one does. */
Node secrecy_flag_nested(Arena *arena, Node object);
/* For a document of unknown purpose, which may be an object, a List, a Template or a patch. What
 * is not recognised as one of these is flagged whole, and so is a Secret wherever it is nested.
 * `target_kind` is the kind that a patch is aimed at, or "" where that is not known. */
Node secrecy_flag_document(Arena *arena, Node document, const char *target_kind);
/* Whether the text of an inline patch is known to hold no Secret's value. */
bool secrecy_patch_is_public(Arena *arena, Node text, const char *target_kind);
/* Whether objects of this kind may hold other objects, or values for a Secret. */
bool secrecy_kind_may_hold_secrets(const char *kind_name);
/* Whether `node`, or anything in it, has VALUE_SECRET. */
bool node_holds_secret(Node node);

#endif
