/* How the ruling of a bound policy becomes a finding and a verdict. */
#ifndef SYSTEMS_KUBERNETES_POLICY_WORDING_H
#define SYSTEMS_KUBERNETES_POLICY_WORDING_H

#include "systems/kubernetes/policy/bindings.h"
#include "systems/kubernetes/policy/run.h"

/* For a FAIL, ERROR or UNKNOWN. `params` may be empty. */
void policy_report(Request *req, const Binding *bound, Node params, Ruling ruling);
/* For parameters that were not found. */
void policy_report_params(Request *req, const Binding *bound, Ruling ruling);

#endif
