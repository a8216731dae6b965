#include "render/render_cache.h"

enum {
    FIRST_BYTES = 1 << 20,
    SPARE_BYTES = 8 << 20,
    MOST_BYTES = 256 << 20,
    JOBS_WORTH_KEEPING = 8
};

static void start_empty(RenderCache *cache)
{
    *cache = (RenderCache){.snapshot = cache->snapshot,
                           .arena = cache->arena,
                           .patches.arena = cache->patches.arena,
                           .shared_end = arena_mark(cache->arena)};
}

RenderCache *render_cache_new(Arena *arena, Snapshot *snapshot)
{
    RenderCache *cache = NEW(arena, RenderCache);
    *cache = (RenderCache){.snapshot = snapshot,
                           .arena = arena_new_sized(FIRST_BYTES),
                           .patches.arena = arena_child(arena)};
    arena_adopt(arena, cache->arena);
    start_empty(cache);
    return cache;
}

void render_cache_add(RenderCache *cache, const char *key, SharedPart *part)
{
    *map_slot_copied(cache->arena, &cache->parts, key) = part;
    cache->shared_end = arena_mark(cache->arena);
}

void render_cache_trim(RenderCache *cache)
{
    if (!cache->clear_at)
        cache->clear_at = SPARE_BYTES + JOBS_WORTH_KEEPING * arena_size(cache->arena);
    arena_rewind(cache->arena, cache->shared_end);
    size_t size = arena_size(cache->arena) + arena_size(cache->patches.arena);
    if (size > cache->clear_at || size > MOST_BYTES) {
        arena_reset(cache->arena);
        arena_reset(cache->patches.arena);
        start_empty(cache);
    }
}
