/* The stored objects that a MutatingPolicy's targetMatchConstraints select. */
#ifndef SYSTEMS_KYVERNO_CEL_TARGETS_H
#define SYSTEMS_KYVERNO_CEL_TARGETS_H

#include "engine/request.h"

/* In `ns` or, where that is "", everywhere. */
Objects targets_find(Request *req, Node constraints, const char *ns);

#endif
