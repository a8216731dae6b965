/* The scratch memory of the jobs that render one snapshot, and the parts that they share. */
#ifndef RENDER_RENDER_CACHE_H
#define RENDER_RENDER_CACHE_H

#include "base/map.h"
#include "kube/secrecy.h"
#include "source/snapshot.h"

typedef struct SharedPart {
    const void *value;
    Strings reads;                     /* what making it looked up itself */
    VECTOR(struct SharedPart *) parts; /* and the others that it used */
    uint64_t last_job;                 /* which already depends on all that */
} SharedPart;

typedef struct {
    Snapshot *snapshot;
    Arena *arena;
    Map parts;
    PatchVerdicts patches;
    size_t clear_at; /* bytes */
} RenderCache;

/* Dies with `arena`. */
RenderCache *render_cache_new(Arena *arena, Snapshot *snapshot);
/* After a job: forgets everything, once it holds much more than a job needs. */
void render_cache_trim(RenderCache *cache);

#endif
