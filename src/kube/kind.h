/* The kinds that are known without a CRD, and their schemas, compiled from rules/schemas/. */
#ifndef KUBE_KIND_H
#define KUBE_KIND_H

#include "doc/node.h"

/* The type of a value. NULL stands for "anything", and every function takes it. */
typedef struct Schema Schema;

typedef enum { SCOPE_UNKNOWN, SCOPE_NAMESPACED, SCOPE_CLUSTER } Scope;

/* `kind` is a group kind. */
Scope kind_scope(const char *kind);
/* "deployments"; NULL for an unknown kind. */
const char *kind_plural(const char *kind);
/* NULL for an unknown kind or version. */
const Schema *schema_of(const char *api_version, const char *kind_name);

/* Of a struct's field or a map's value. */
const Schema *schema_member(const Schema *schema, const char *key);
const Schema *schema_item(const Schema *list);
/* The member by which a strategic merge pairs the items of this list, or NULL. */
const char *schema_merge_key(const Schema *list);

#endif
