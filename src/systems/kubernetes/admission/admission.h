/* The default admission plugins that need no model of workloads, and webhooks that are not
 * modelled. */
#ifndef SYSTEMS_KUBERNETES_ADMISSION_ADMISSION_H
#define SYSTEMS_KUBERNETES_ADMISSION_ADMISSION_H

#include "engine/system.h"

extern const Stage namespace_lifecycle_stage, immortal_namespace_stage, default_ingress_class_stage,
    claim_resize_stage, default_priority_stage, node_port_stage, pod_security_stage,
    pod_security_labels_stage, mutating_webhook_stage, validating_webhook_stage;
extern const Controller pod_security_warner;

#endif
