/* Every system that is modelled. */
#ifndef SYSTEMS_SYSTEMS_H
#define SYSTEMS_SYSTEMS_H

#include "engine/system.h"

/* Ends with NULL. */
extern const System *const all_systems[];

#endif
