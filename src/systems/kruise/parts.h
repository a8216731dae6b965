/* What kruise.c registers. */
#ifndef SYSTEMS_KRUISE_PARTS_H
#define SYSTEMS_KRUISE_PARTS_H

#include "systems/kubernetes/workloads/workload.h"

extern const Stage workload_webhook_stage, rollout_validation_stage, update_method_stage;
extern const Controller release_controller, reference_controller;
extern const WorkloadKind clone_set_kind, advanced_stateful_set_kind, advanced_daemon_set_kind;
extern const RolloutOverride rollout_override;

#endif
