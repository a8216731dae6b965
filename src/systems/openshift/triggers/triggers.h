/* Image triggers, as the system registers them. */
#ifndef SYSTEMS_OPENSHIFT_TRIGGERS_TRIGGERS_H
#define SYSTEMS_OPENSHIFT_TRIGGERS_TRIGGERS_H

#include "systems/kubernetes/workloads/workload.h"

extern const Stage stored_images_stage, trigger_annotation_stage;
extern const Controller image_trigger_controller;
extern const RolloutOverride first_image_override;

#endif
