/* Checks that one file of this folder calls in another. Those that shapes call are declared in
 * generated/validation/shapes.h. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_PARTS_H
#define SYSTEMS_KUBERNETES_VALIDATION_PARTS_H

#include "engine/request.h"

/* Pod-level amounts against the containers', and the claims that containers name. */
void check_pod_resources(Request *req, Node spec);
/* The pod spec of the stored object; empty on a create. Some rules spare what that broke too. */
Node stored_pod_spec(const Request *req);

#endif
