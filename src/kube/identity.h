/* The identity of an object: its kind, namespace and name. */
#ifndef KUBE_IDENTITY_H
#define KUBE_IDENTITY_H

#include "doc/node.h"

/* No member is NULL, except in a zeroed identity, which means "no object". */
typedef struct {
    const char *api_version, *kind;
    const char *group_kind; /* "Deployment.apps", "Pod": how all tables name a kind */
    const char *ns;         /* "" for a cluster-scoped object */
    const char *name;
} Identity;

/* Borrows the texts of `object`. The namespace is the written one. An object with only a
 * generateName has that as its name. */
Identity identity_of(Arena *arena, Node object);
Identity identity_copy(Arena *arena, Identity id);
/* The API version does not count. */
bool identity_equal(Identity a, Identity b);
int identity_compare(Identity a, Identity b);
/* A key for maps: two keys are equal exactly if the identities are. */
const char *identity_key(Arena *arena, Identity id);
/* The same within a scope, such as a cluster. `id` may be zeroed. */
const char *identity_key_in(Arena *arena, const char *scope, Identity id);
/* The identity of a key whose name holds no line break. Its API version and bare kind are "". */
Identity identity_of_key(Arena *arena, const char *key, const char *ns);
bool identity_key_has_kind(const char *key, const char *kind);
/* "Deployment shop/web" */
const char *identity_text(Arena *arena, Identity id);

/* "apps" and "v1" of "apps/v1"; the core group is "". */
const char *api_group(Arena *arena, const char *api_version);
const char *api_version_only(const char *api_version);
/* "Deployment" of "Deployment.apps" */
const char *kind_without_group(Arena *arena, const char *group_kind);
const char *group_kind_of(Arena *arena, const char *api_version, const char *kind);

#endif
