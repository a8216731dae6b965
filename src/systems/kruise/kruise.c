#include "systems/kruise/kruise.h"

#include "systems/kruise/parts.h"

static const Stage *const stages[] = {&workload_webhook_stage, &rollout_validation_stage,
                                      &update_method_stage, NULL};

static const Controller *const controllers[] = {&release_controller, &reference_controller, NULL};

static const Extension extensions[] = {
    {WORKLOAD_KINDS, &clone_set_kind},
    {WORKLOAD_KINDS, &advanced_stateful_set_kind},
    {WORKLOAD_KINDS, &advanced_daemon_set_kind},
    {ROLLOUT_OVERRIDES, &rollout_override},
    {0},
};

static const VersionOption version = {
    .name = "kruise-version", .product = "Kruise Rollouts", .major = 0, .oldest = 2, .newest = 6};

const System kruise_system = {.name = "kruise",
                              .version = &version,
                              .stages = stages,
                              .controllers = controllers,
                              .extensions = extensions};
