/* OpenKruise: its workloads, and Kruise Rollouts 0.2 to 0.6. */
#ifndef SYSTEMS_KRUISE_KRUISE_H
#define SYSTEMS_KRUISE_KRUISE_H

#include "engine/system.h"

extern const System kruise_system;

#endif
