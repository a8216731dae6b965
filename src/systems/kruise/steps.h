/* Which steps a Rollout may have. */
#ifndef SYSTEMS_KRUISE_STEPS_H
#define SYSTEMS_KRUISE_STEPS_H

#include "engine/request.h"
#include "systems/kruise/rollout.h"

void check_steps(Request *req, const Rollout *rollout);

#endif
