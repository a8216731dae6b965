/* A stage edits the merged and defaulted object, but users apply patches to their manifest. */
#ifndef ENGINE_REBASE_H
#define ENGINE_REBASE_H

#include "kube/kind.h"

/* The RFC 6902 patch that does to `written` what turned `base` into `next`. It applies cleanly,
 * and brings in nothing of `base` that the edit left alone. */
Node rebase_edit(Arena *arena, const Schema *schema, Node base, Node next, Node written);

#endif
