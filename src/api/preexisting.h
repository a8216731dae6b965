/* Leaves out the faults that the old state had too, unless they make this change fail, and
 * makes notes of those that harm no cluster. */
#ifndef API_PREEXISTING_H
#define API_PREEXISTING_H

#include "engine/prediction.h"
#include "engine/settings.h"
#include "kube/inventory.h"

/* Goes over what `prediction` has gained from `inventory` since it was `earlier`. */
void preexisting_drop(const Settings *settings, Inventory *inventory, const Prediction *earlier,
                      Prediction *prediction);
/* Sets `older_in_field` of the same findings. */
void preexisting_tell_apart(const Settings *settings, Inventory *inventory,
                            const Prediction *earlier, Prediction *prediction);

#endif
