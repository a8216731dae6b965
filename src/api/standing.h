/* A denied change never reaches the cluster, so in an audit the parent commit may not be what
 * stands there. This remembers what does, so that undoing such a change is not denied in turn. */
#ifndef API_STANDING_H
#define API_STANDING_H

#include "engine/prediction.h"
#include "kube/inventory.h"

typedef struct Standing Standing;

/* Dies with `arena`. Its memory follows the objects that stand denied, not the commits. */
Standing *standing_new(Arena *arena);

/* `inventory` with what stands in place of its old manifests; NULL where those are the same. */
Inventory *standing_inventory(const Standing *standing, Arena *arena, Inventory *inventory);
/* Given the predictions for that inventory and for the plain one, forgets the objects that have
 * caught up, and returns the inventory to report: the plain one, but for edits that only it denies.
 */
Inventory *standing_resolve(Standing *standing, Arena *arena, Inventory *inventory,
                            const Prediction *as_it_stood, const Prediction *plain);
/* Remembers what stood before each denied change, from the one at index `first` on. */
void standing_record(Standing *standing, const Inventory *inventory, const Prediction *prediction,
                     size_t first);

#endif
