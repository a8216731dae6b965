#include "render/workbench.h"

enum { SPARE_BYTES = 8 << 20, MOST_BYTES = 256 << 20, JOBS_WORTH_KEEPING = 8 };

Workbench *workbench_new(Arena *arena, Snapshot *snapshot)
{
    Workbench *bench = NEW(arena, Workbench);
    *bench = (Workbench){.snapshot = snapshot, .arena = arena_child(arena)};
    return bench;
}

void workbench_tidy(Workbench *bench)
{
    size_t size = arena_size(bench->arena);
    if (!bench->clear_at)
        bench->clear_at = SPARE_BYTES + JOBS_WORTH_KEEPING * size;
    if (size > bench->clear_at || size > MOST_BYTES) {
        arena_reset(bench->arena);
        *bench = (Workbench){.snapshot = bench->snapshot, .arena = bench->arena};
    }
}
