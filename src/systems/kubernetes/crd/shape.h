/* Pruning by a CRD's schema; crd_decode adds the defaults too. */
#ifndef SYSTEMS_KUBERNETES_CRD_SHAPE_H
#define SYSTEMS_KUBERNETES_CRD_SHAPE_H

#include "doc/trail.h"
#include "engine/request.h"

/* `value` without the fields and nulls that `schema` has no place for. Unknown
 * fields are reported. */
Node crd_prune(Request *req, Node schema, Node value, const Trail *trail);

#endif
