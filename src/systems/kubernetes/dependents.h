/* The objects that an operator makes for one of its custom resources. */
#ifndef SYSTEMS_KUBERNETES_DEPENDENTS_H
#define SYSTEMS_KUBERNETES_DEPENDENTS_H

#include "engine/request.h"

/* The head of an object that `owner` controls, so that the garbage collector takes it along. */
Node dependent_new(Arena *arena, const Object *owner, const char *api_version, const char *kind,
                   const char *name);
/* Creates or replaces `object` through admission. It gives NULL for a denial, which is reported of
 * `owner`, and for a name that holds a
 * variable. */
Object *dependent_write(Cluster *cluster, const Object *owner, const char *by, Node object);
/* Creates `object`, or gives the stored one of that name its spec. */
Object *dependent_write_spec(Cluster *cluster, const Object *owner, const char *by, Node object);

#endif
