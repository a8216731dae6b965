/* An update is denied against the old state, which the cluster may never have held: that state was
 * denied itself, or only this branch has the object. Git's history tells. */
#ifndef API_RECHECK_H
#define API_RECHECK_H

#include "api/run.h"

/* Makes such edits of the report's inventories start from what the cluster holds, and says so in
 * `assumptions`. Returns whether there were any, so that the prediction must be made again. */
bool recheck_denials(ApiRun *run, const Report *report, Strings *assumptions);

#endif
