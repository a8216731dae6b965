/* Flagger. */
#ifndef SYSTEMS_FLAGGER_FLAGGER_H
#define SYSTEMS_FLAGGER_FLAGGER_H

#include "engine/system.h"

extern const System flagger_system;

#endif
