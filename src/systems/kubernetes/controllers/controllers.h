/* Removal, ownership and scaling, as the system registers them. */
#ifndef SYSTEMS_KUBERNETES_CONTROLLERS_CONTROLLERS_H
#define SYSTEMS_KUBERNETES_CONTROLLERS_CONTROLLERS_H

#include "engine/system.h"

extern const Stage finalizer_stage;
extern const Controller garbage_collector, container_removal_controller, adoption_controller,
    autoscaler_controller, claim_retention_controller, reclaim_controller,
    replica_set_history_controller, claim_protection_controller, selector_controller,
    headroom_controller, utilization_controller, budget_controller;

#endif
