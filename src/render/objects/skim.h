/* Which objects a file holds, from a glance at its lines: ten times quicker than parsing it. */
#ifndef RENDER_OBJECTS_SKIM_H
#define RENDER_OBJECTS_SKIM_H

#include "kube/identity.h"

typedef struct {
    const char *key, *ns; /* of an identity */
} ObjectKey;

typedef VECTOR(ObjectKey) ObjectKeys;

/* False, unless every document is a built-in kind whose head is in the plainest block style: the
 * file must then be parsed. `text` holds no NUL. */
bool skim(Arena *arena, Arena *scratch, const char *text, const char *default_ns,
          ObjectKeys *object_keys);

#endif
