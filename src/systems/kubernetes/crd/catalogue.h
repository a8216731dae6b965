/* Custom resources whose CRD is in no input. Those of Flux and Argo CD are checked against a schema
 * that preadmit has, and others against one from a catalogue. The cluster may have another release
 * of either, so only what would be wrong in any release is reported. */
#ifndef SYSTEMS_KUBERNETES_CRD_CATALOGUE_H
#define SYSTEMS_KUBERNETES_CRD_CATALOGUE_H

#include "engine/request.h"

bool catalogue_has_schema(Request *req);
/* Whether the kind is of a modelled system, and so needs no CRD even where inputs are complete. */
bool catalogue_stands_for_definition(const Request *req);
void catalogue_check(Request *req, Node object);

#endif
