#include "render/render_cache.h"

enum { SPARE_BYTES = 8 << 20, MOST_BYTES = 256 << 20, JOBS_WORTH_KEEPING = 8 };

RenderCache *render_cache_new(Arena *arena, Snapshot *snapshot)
{
    RenderCache *cache = NEW(arena, RenderCache);
    *cache = (RenderCache){.snapshot = snapshot, .arena = arena_child(arena)};
    return cache;
}

void render_cache_trim(RenderCache *cache)
{
    size_t size = arena_size(cache->arena);
    if (!cache->clear_at)
        cache->clear_at = SPARE_BYTES + JOBS_WORTH_KEEPING * size;
    if (size > cache->clear_at || size > MOST_BYTES) {
        arena_reset(cache->arena);
        *cache = (RenderCache){.snapshot = cache->snapshot, .arena = cache->arena};
    }
}
