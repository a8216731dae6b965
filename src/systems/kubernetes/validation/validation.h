/* The API server's own validation, and the parts of it that other systems' kinds share. All take
 * decoded values of the object that the running stage was given. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_VALIDATION_H
#define SYSTEMS_KUBERNETES_VALIDATION_VALIDATION_H

#include "engine/system.h"

extern const Stage container_gates_stage, claim_gates_stage, label_keys_stage,
    early_pod_resources_stage, late_pod_resources_stage, validation_stage, immutability_stage;

/* Its containers may also mount the volumes of `claim_templates`, which may be empty. */
void validate_pod_template(Request *req, Node template, Node claim_templates);

#endif
