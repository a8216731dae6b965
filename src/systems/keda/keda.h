/* KEDA's ScaledObject. */
#ifndef SYSTEMS_KEDA_KEDA_H
#define SYSTEMS_KEDA_KEDA_H

#include "engine/system.h"

extern const System keda_system;

#endif
