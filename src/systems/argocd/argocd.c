#include "systems/argocd/argocd.h"

static const Stage *const stages[] = {&generator_stage, NULL};
static const Controller *const controllers[] = {&project_controller, &destination_controller, NULL};

const System argo_cd_system = {.name = "argo-cd", .stages = stages, .controllers = controllers};
