/* Argo Rollouts. */
#ifndef SYSTEMS_ARGO_ARGO_H
#define SYSTEMS_ARGO_ARGO_H

#include "engine/system.h"

extern const System argo_rollouts_system;

#endif
