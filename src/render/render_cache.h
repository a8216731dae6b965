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
    ArenaMark shared_end; /* what lies beyond is one job's alone */
    size_t clear_at;      /* bytes */
} RenderCache;

/* Dies with `arena`. */
RenderCache *render_cache_new(Arena *arena, Snapshot *snapshot);
/* `part` may point to anything that the arena holds now, and must not come to point further. */
void render_cache_add(RenderCache *cache, const char *key, SharedPart *part);
/* After a job: forgets what it made since its last shared part, so that the next job finds that
 * memory at hand. Forgets everything, once it holds much more than a job needs. */
void render_cache_trim(RenderCache *cache);

#endif
