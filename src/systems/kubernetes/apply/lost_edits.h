/* Tells where an apply fails, or does something else than the manifest says. */
#ifndef SYSTEMS_KUBERNETES_APPLY_LOST_EDITS_H
#define SYSTEMS_KUBERNETES_APPLY_LOST_EDITS_H

#include "engine/request.h"
#include "kube/ownership.h"

void report_merge(Request *req, const Merger *merger);
void report_ownership(Request *req, const Ownership *ownership);
/* What `kubectl get` prints and no manifest should hold. */
void judge_exported_metadata(Request *req, Node manifest);
/* Of an update. Returns `merged` without what it has denied, so that this is said once. */
Node report_surprises(Request *req, Sides sides, Node merged);

#endif
