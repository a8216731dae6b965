/* The default admission plugins that need no model of workloads, and webhooks that are not
 * modelled. */
#ifndef SYSTEMS_KUBERNETES_ADMISSION_ADMISSION_H
#define SYSTEMS_KUBERNETES_ADMISSION_ADMISSION_H

#include "engine/system.h"

extern const Stage namespace_lifecycle_stage, immortal_namespace_stage, default_ingress_class_stage,
    claim_resize_stage, default_priority_stage, node_port_stage, mutating_webhook_stage,
    validating_webhook_stage;
/* The plugins that shape pods and claims. */
extern const Stage limit_range_defaults_stage, limit_range_stage, service_account_stage,
    priority_stage, default_tolerations_stage, default_storage_class_stage, runtime_class_stage;

#endif
