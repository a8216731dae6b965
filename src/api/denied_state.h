/* A denied change never reaches the cluster, so in an audit the parent commit may not be what
 * stands there. This remembers what does, so that undoing such a change is not denied in turn. */
#ifndef API_DENIED_STATE_H
#define API_DENIED_STATE_H

#include "engine/prediction.h"
#include "kube/inventory.h"

typedef struct DeniedState DeniedState;

/* Dies with `arena`. Its memory follows the objects that stand denied, not the commits. */
DeniedState *denied_state_new(Arena *arena);

/* `inventory` with what stands in place of its old manifests; NULL where those are the same. */
Inventory *denied_state_inventory(const DeniedState *denied_state, Arena *arena,
                                  Inventory *inventory);
/* Given the predictions for that inventory and for the plain one, forgets the objects that have
 * caught up, and returns the inventory to report: the plain one, but for edits that only it denies.
 */
Inventory *denied_state_resolve(DeniedState *denied_state, Arena *arena, Inventory *inventory,
                                const Prediction *as_it_stood, const Prediction *plain);
/* Remembers what stood before each denied change, from the one at index `first` on. */
void denied_state_record(DeniedState *denied_state, const Inventory *inventory,
                         const Prediction *prediction, size_t first);

#endif
