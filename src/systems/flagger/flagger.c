#include "systems/flagger/flagger.h"

#include "systems/flagger/release.h"

static const Stage *const stages[] = {&canary_definition_stage, NULL};

static const Controller *const controllers[] = {&flagger_controller, NULL};

static const Extension extensions[] = {{ROLLOUT_OVERRIDES, &flagger_override}, {0}};

const System flagger_system = {
    .name = "flagger", .stages = stages, .controllers = controllers, .extensions = extensions};
