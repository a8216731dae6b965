/* The ScaledObjects and autoscalers that a ScaledObject may collide with, found by name. */
#ifndef SYSTEMS_KEDA_RIVALS_H
#define SYSTEMS_KEDA_RIVALS_H

#include "engine/system.h"

/* A few stored objects of `kind`, by name. Among them are all that scale a workload with the name
 * that `scaled_object` scales, and the ScaledObjects whose autoscaler has the name of its own. */
Objects keda_rivals(Request *req, const char *kind, Node scaled_object);

#endif
