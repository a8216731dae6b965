/* What an object says of how Flux or Argo CD is to apply it. */
#ifndef RENDER_GITOPS_MARKS_H
#define RENDER_GITOPS_MARKS_H

#include "doc/node.h"

/* The value of kustomize.toolkit.fluxcd.io/KEY, as a label or an annotation, in any letter case. */
bool flux_marks(Node object, const char *key, const char *value);
/* The APPLY_ flags of those marks. */
unsigned flux_object_flags(Node object);

/* `flags` as options such as "Replace=true" change them. */
unsigned argo_sync_flags(unsigned flags, Strings options);
/* An Application's `flags` as the object's own options and hooks change them. */
unsigned argo_object_flags(Arena *arena, unsigned flags, Node object);
bool argo_skips(Arena *arena, Node object);

#endif
