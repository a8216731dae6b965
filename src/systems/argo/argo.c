#include "systems/argo/argo.h"

#include "systems/argo/release.h"

static const Stage *const stages[] = {&argo_selector_stage, NULL};

static const Controller *const controllers[] = {&argo_controller, NULL};

static const Extension extensions[] = {{WORKLOAD_KINDS, &argo_rollout_kind}, {0}};

const System argo_rollouts_system = {.name = "argo-rollouts",
                                     .stages = stages,
                                     .controllers = controllers,
                                     .extensions = extensions};
