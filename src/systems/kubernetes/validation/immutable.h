/* Values that an update may not change. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_IMMUTABLE_H
#define SYSTEMS_KUBERNETES_VALIDATION_IMMUTABLE_H

#include "engine/request.h"

/* Denies the request at the first difference between `object` and the stored one at `path`.
 * `mutable` is as in rules/facts/immutable.yaml, and may be empty. `fix` may be NULL. */
void require_unchanged(Request *req, Node object, const char *path, Node mutable, const char *fix);
/* The same for each row that the table has for the request's kind. */
void require_fixed_fields_unchanged(Request *req, Node object);

#endif
