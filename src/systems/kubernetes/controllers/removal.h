/* What the controllers that delete things share. */
#ifndef SYSTEMS_KUBERNETES_CONTROLLERS_REMOVAL_H
#define SYSTEMS_KUBERNETES_CONTROLLERS_REMOVAL_H

#include "base/map.h"
#include "engine/system.h"

/* It was in the old state and is gone. One that a finalizer holds is not. */
static inline bool is_removed(const Object *object)
{
    return node_exists(object->before) && !node_exists(object->stored);
}

/* Whether the deletion went through. */
bool delete_object(Cluster *cluster, const Object *object, const char *by, const Object *cause);
/* An update that no stage judges; it is an effect unless it only completes the object's change. */
void rewrite_object(Cluster *cluster, Node next, const char *by, const Object *cause, bool listed);

/* "A, B and 3 more" */
const char *name_some(Arena *arena, Strings names);
const char *name_objects(Arena *arena, Objects objects);

/* The namespaces of the objects for which `matters` is true, each once. */
Strings namespaces_of(Cluster *cluster, Objects objects,
                      bool (*matters)(Cluster *cluster, const Object *object));

/* claims.c: deletes the claims of a StatefulSet's ordinals from `first` up to `end`, given or not.
 * Returns their names. */
Strings delete_claims(Cluster *cluster, Object *set, int64_t first, int64_t end, const char *by,
                      const Object *cause);

#endif
