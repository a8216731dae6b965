/* The way from a manifest to the object that admission sees. */
#ifndef SYSTEMS_KUBERNETES_APPLY_STAGES_H
#define SYSTEMS_KUBERNETES_APPLY_STAGES_H

#include "doc/trail.h"
#include "engine/system.h"
#include "systems/kubernetes/releases.h"

/* In this order: is the API served, the merge, types and defaults, what a Service keeps. */
extern const Stage served_stage, apply_stage, decode_stage, service_carry_over_stage,
    claim_sources_stage;

typedef struct {
    const char *name;
    int since, enabled; /* the releases that bring its field, and that turn it on */
} Gate;

/* Warns that `what` is dropped where the gate is off. */
Finding *report_gated(Request *req, Node at, const char *what, Gate gate);
/* Decodes `value`, which stands at `trail` in the object of `req`, and reports what does not
 * fit. */
Node request_decode(Request *req, const Schema *schema, Node value, const Trail *trail);

extern const Stage aggregated_role_stage, replaced_claim_stage, replaced_job_stage;

#endif
