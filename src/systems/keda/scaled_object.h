/* A ScaledObject as KEDA reads it. */
#ifndef SYSTEMS_KEDA_SCALED_OBJECT_H
#define SYSTEMS_KEDA_SCALED_OBJECT_H

#include "engine/system.h"

#define SCALED_OBJECT "ScaledObject.keda.sh"
/* Where one names its autoscaler, and what precedes its own name in that of one which does not. */
#define KEDA_AUTOSCALER_NAME "/spec/advanced/horizontalPodAutoscalerConfig/name"
#define KEDA_AUTOSCALER_PREFIX "keda-hpa-"
#define KEDA_OPERATOR "keda-operator"
#define KEDA_ANNOTATION(name) "/metadata/annotations/autoscaling.keda.sh~1" name

enum { KEDA_DEFAULT_MAXIMUM = 100 };

/* spec.scaleTargetRef with its defaults. */
Node keda_target(Arena *arena, Node scaled_object);
const char *keda_autoscaler_name(Arena *arena, Node scaled_object);
/* A cpu or memory trigger, which the autoscaler measures without KEDA. */
bool keda_is_resource_trigger(Node trigger);
/* Anything that is not false switches an annotation on. A variable is taken not to. */
bool keda_is_switched_on(Node annotation);

/* autoscaler.c: writes its autoscaler, and deletes any other. `name` is NULL for none. */
void keda_keep_autoscaler(Cluster *cluster, const Object *scaled_object, const char *name);

extern const Stage keda_webhook_stage;
extern const Controller keda_controller;

#endif
