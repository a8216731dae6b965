/* The scratch memory of the jobs that render one snapshot, and the parts that they share. */
#ifndef RENDER_WORKBENCH_H
#define RENDER_WORKBENCH_H

#include "base/map.h"
#include "source/snapshot.h"

typedef struct Part {
    const void *value;
    Strings reads;               /* what making it looked up itself */
    VECTOR(struct Part *) parts; /* and the others that it used */
    uint64_t last_job;           /* which already depends on all that */
} Part;

typedef struct {
    Snapshot *snapshot;
    Arena *arena;
    Map parts;
    size_t clear_at; /* bytes */
} Workbench;

/* Dies with `arena`. */
Workbench *workbench_new(Arena *arena, Snapshot *snapshot);
/* After a job: forgets everything, once it holds much more than a job needs. */
void workbench_tidy(Workbench *bench);

#endif
