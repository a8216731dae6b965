/* What operators share with the controller of horizontal autoscalers. */
#ifndef SYSTEMS_KUBERNETES_CONTROLLERS_SCALING_H
#define SYSTEMS_KUBERNETES_CONTROLLERS_SCALING_H

#include "engine/cluster.h"

#define AUTOSCALER_KIND "HorizontalPodAutoscaler.autoscaling"

/* Sets spec.replicas, as through the subresource. */
void scale_object(Cluster *cluster, const Object *object, int64_t replicas, const char *by,
                  const Object *cause);
/* `replicas`, within the bounds of the autoscalers that name `target`. They leave 0 alone. */
int64_t autoscaled_replicas(Cluster *cluster, Identity target, int64_t replicas);
/* Whether an operator takes the object to and from 0 replicas, so that 0 is no mistake. */
bool *scales_from_zero(Cluster *cluster, const Object *object);

#endif
