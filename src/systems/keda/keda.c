#include "systems/keda/keda.h"

#include "systems/keda/scaled_object.h"

static const Stage *const stages[] = {&keda_webhook_stage, NULL};

static const Controller *const controllers[] = {&keda_controller, NULL};

const System keda_system = {.name = "keda", .stages = stages, .controllers = controllers};
