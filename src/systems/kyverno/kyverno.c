#include "systems/kyverno/kyverno.h"

#include "systems/kyverno/admission.h"
#include "systems/kyverno/background/controller.h"

/* The policy stage is last, since no stage may read the policies between its commit and the
 * store. */
static const Stage *const stages[] = {
    &kyverno_mutate_stage,
    &kyverno_validate_stage,
    &kyverno_event_stage,
    &kyverno_policy_stage,
    NULL,
};

static const Controller *const controllers[] = {&kyverno_background_controller, NULL};

const System kyverno_system = {.name = "kyverno", .stages = stages, .controllers = controllers};
