/* JSON patches (RFC 6902), held as nodes: a list of {op, path, value}. */
#ifndef DOC_PATCH_H
#define DOC_PATCH_H

#include "base/error.h"
#include "doc/node.h"

/* What some appliers allow beyond the RFC. */
enum {
    PATCH_ADD_PARENTS = 1,
    PATCH_IGNORE_MISSING_REMOVAL = 2,
    PATCH_NEGATIVE_INDICES = 4,
    PATCH_REPLACE_MISSING_KEY = 8,
};

/* Empty, with `error` set, where an operation fails. `failed`, if not NULL, is then that one. */
Node patch_apply(Arena *arena, Node root, Node patch, unsigned leniency, Error *error,
                 Node *failed);
/* One operation; `value` is empty for "remove". */
Node patch_operation(Arena *arena, const char *op, const char *path, Node value);

#endif
