/* What a reference can lead to, in the old state or the new: manifests, live objects, and what
 * controllers make of them. */
#ifndef SYSTEMS_KUBERNETES_REFERENCES_TARGETS_H
#define SYSTEMS_KUBERNETES_REFERENCES_TARGETS_H

#include "engine/cluster.h"

typedef struct {
    const char *name;
    const Object *object;   /* the target itself, or its producer */
    const Product *product; /* NULL for the target itself */
} ReferenceTarget;

typedef VECTOR(ReferenceTarget) Targets;

/* As stored; or as written where it is denied, which is reported by itself. */
Node object_state_or_manifest(const Object *object);
NameReferences object_references(Cluster *cluster, const Object *object, Node state);
Products object_products(Cluster *cluster, const Object *object, Node state);

/* The objects of this name themselves. */
Targets objects_named(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* All that give this name: those, and the producers. */
Targets targets_named(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* Also true of what the platform makes, and of what a producer puts into every namespace. */
bool target_exists(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* The targets of a kind that stand near `name` in the order of names; all, unless there are
 * many. */
Targets targets_around(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* Whether anything in its namespace names it. */
bool target_is_used(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* Whether `targets` certainly lack the key, port or listener; then `held` gets those they have. */
bool targets_lack_part(Arena *arena, Targets targets, const NameReference *reference,
                       Strings *held);

/* The namespaces in which the inputs have an object of this kind. */
Strings namespaces_with(Cluster *cluster, const char *kind);

#endif
