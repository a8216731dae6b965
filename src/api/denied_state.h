/* A denied change never reaches the cluster, so in an audit the parent commit may differ from what
 * the cluster stores. This keeps the last admitted manifest of each such object, so that a commit
 * that reverts the denied change is not denied in turn. */
#ifndef API_DENIED_STATE_H
#define API_DENIED_STATE_H

#include "api/run.h"

typedef struct DeniedState DeniedState;

/* Is freed with `arena`. Its memory grows with the denied objects, not with the commits. */
DeniedState *denied_state_new(Arena *arena);

/* A copy of `inventory` in which each edit of a denied object starts from its last admitted
 * manifest. NULL where no denied object is edited. */
Inventory *denied_state_inventory(const DeniedState *denied_state, Arena *arena,
                                  Inventory *inventory);
/* run_predict for the next commit of a history, whose denials it remembers. */
void denied_state_predict(DeniedState *denied_state, const ApiRun *run, Inventory *inventory,
                          const Commit *commit, Report *report);

#endif
