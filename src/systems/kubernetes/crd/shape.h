/* Pruning and defaulting by a CRD's schema. */
#ifndef SYSTEMS_KUBERNETES_CRD_SHAPE_H
#define SYSTEMS_KUBERNETES_CRD_SHAPE_H

#include "doc/trail.h"
#include "engine/request.h"

/* `value` with defaults, and without the fields and nulls that `schema` has no place for. Unknown
 * fields are reported. `trail` is NULL for a whole object. */
Node crd_shape(Request *req, Node schema, Node value, const Trail *trail);

#endif
