/* Where the values of variables come from: the request, and a rule's `context`. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_CONTEXT_H
#define SYSTEMS_KYVERNO_CLASSIC_CONTEXT_H

#include "systems/kyverno/classic/evaluation.h"

/* `request`, `images` and the like; empty for any other name. */
Node context_predefined(Review *review, const char *name);
/* Whether this is what stands in for a requester that is not known. */
bool context_is_requester(Node value);
/* The value of a context entry. */
Node context_load(Evaluation *evaluation, Node entry);

#endif
