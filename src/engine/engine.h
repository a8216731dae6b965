/* Replays one cluster's change through the given systems. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "engine/prediction.h"
#include "engine/system.h"
#include "kube/inventory.h"

/* Adds to `prediction`, in its arena. `systems` ends with NULL. */
void engine_predict(const System *const *systems, const Settings *settings, Inventory *inventory,
                    Prediction *prediction);

#endif
