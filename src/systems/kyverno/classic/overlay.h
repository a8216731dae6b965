/* A `patchStrategicMerge` may have anchors, which make it depend on the object. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_OVERLAY_H
#define SYSTEMS_KYVERNO_CLASSIC_OVERLAY_H

#include "systems/kyverno/classic/evaluation.h"

#define OVERLAY_ANCHORS "(<+"

/* The plain strategic merge patch that `overlay` comes to for `object`; empty for none. */
Node overlay_resolve(Evaluation *evaluation, Node overlay, Node object);

#endif
