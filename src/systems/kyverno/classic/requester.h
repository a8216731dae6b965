/* Matching on who asks. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_REQUESTER_H
#define SYSTEMS_KYVERNO_CLASSIC_REQUESTER_H

#include "systems/kyverno/classic/match.h"

#define NEEDS_REQUESTER "the requester (--as, --as-group) or the requester's role bindings"

/* The `subjects`, `roles` and `clusterRoles` of a filter. Roles come from the given bindings. */
Truth requester_matches(const Request *req, Node filter);

#endif
