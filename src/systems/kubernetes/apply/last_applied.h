/* The copy of the manifest that client-side apply keeps in an annotation. The model does not store
 * it, so that an edit without effect leaves the object equal. */
#ifndef SYSTEMS_KUBERNETES_APPLY_LAST_APPLIED_H
#define SYSTEMS_KUBERNETES_APPLY_LAST_APPLIED_H

#include "engine/request.h"

/* The old manifest or, without one, what a live object records of the last apply. May be empty. */
Node last_applied_of(Request *req);
/* Denies the request where the copy does not fit beside the annotations of `merged`. */
void judge_last_applied_size(Request *req, Node manifest, Node merged);

#endif
