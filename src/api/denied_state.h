/* A denied change never reaches the cluster, so in an audit the parent commit may differ from what
 * the cluster stores. This keeps the last admitted manifest of each such object, so that a commit
 * that reverts the denied change is not denied in turn. */
#ifndef API_DENIED_STATE_H
#define API_DENIED_STATE_H

#include "engine/prediction.h"
#include "kube/inventory.h"

typedef struct DeniedState DeniedState;

/* Is freed with `arena`. Its memory grows with the denied objects, not with the commits. */
DeniedState *denied_state_new(Arena *arena);

/* A copy of `inventory` in which each edit of a denied object starts from its last admitted
 * manifest. NULL where no denied object is edited. */
Inventory *denied_state_inventory(const DeniedState *denied_state, Arena *arena,
                                  Inventory *inventory);
/* Takes the predictions for that copy and for `inventory` itself, and forgets the objects that are
 * now admitted. Returns the inventory to report: an edit starts from the last admitted manifest
 * only where it is admitted from there, and denied from the parent commit. */
Inventory *denied_state_resolve(DeniedState *denied_state, Arena *arena, Inventory *inventory,
                                const Prediction *from_admitted, const Prediction *from_parent);
/* Keeps the old manifest of each denied change of `prediction`, from index `first` on. */
void denied_state_record(DeniedState *denied_state, const Inventory *inventory,
                         const Prediction *prediction, size_t first);

#endif
