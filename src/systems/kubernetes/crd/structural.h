#ifndef SYSTEMS_KUBERNETES_CRD_STRUCTURAL_H
#define SYSTEMS_KUBERNETES_CRD_STRUCTURAL_H

#include "doc/trail.h"
#include "engine/request.h"

/* Denies the request for a CRD unless `schema`, the openAPIV3Schema at `trail`, is structural and
 * its patterns and defaults are sound. */
void crd_check_schema(Request *req, Node schema, const Trail *trail, bool has_status);

#endif
