/* The kinds that are known without a CRD, and their schemas, compiled from rules/schemas/.
 * A release is the minor number: 34 for Kubernetes 1.34. */
#ifndef KUBE_KIND_H
#define KUBE_KIND_H

#include "doc/node.h"

enum { RELEASE_OLDEST = 22, RELEASE_DEFAULT = 34, RELEASE_NEWEST = 37, RELEASE_NEVER = 255 };

/* The type of a value. NULL stands for "anything", and every function takes it. */
typedef struct Schema Schema;

typedef enum { SCOPE_UNKNOWN, SCOPE_NAMESPACED, SCOPE_CLUSTER } Scope;

/* One version of a kind. */
typedef struct {
    const char *name, *group_kind, *api_version, *plural;
    const Schema *schema;
    Scope scope;
    uint8_t since, until; /* the first and the last release that has it */
    bool custom;          /* a CRD defines it, so that kubectl knows no merge keys for it */
    bool opt_in;          /* only served where the cluster turns it on */
} Kind;

typedef struct {
    const Kind *items;
    size_t count;
} Kinds;

/* NULL for an unknown kind or version. */
const Kind *kind_find(const char *api_version, const char *kind_name);
/* Every version of a group kind, in any release. */
Kinds kind_versions(const char *kind);
/* Every version of every known kind. */
Kinds kind_all(void);
bool kind_is_served(const Kind *kind, int release);

/* `kind` is a group kind. */
Scope kind_scope(const char *kind);
/* The same, but it also knows the cluster-scoped kinds whose objects keep a written namespace. */
Scope kind_usual_scope(const char *kind);
/* "deployments"; NULL for an unknown kind. */
const char *kind_plural(const char *kind);
/* NULL for an unknown kind or version. */
const Schema *schema_of(const char *api_version, const char *kind_name);
/* The schema of ObjectMeta. */
const Schema *schema_of_metadata(void);

/* The schema of a struct's field or a map's value. */
const Schema *schema_member(const Schema *schema, const char *key);
const Schema *schema_item(const Schema *list);
/* The member by which a strategic merge pairs the items of this list, or NULL. */
const char *schema_merge_key(const Schema *list);

#endif
