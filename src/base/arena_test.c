#include "base/test.h"
#include "base/text.h"

static void count_release(void *count)
{
    ++*(int *)count;
}

TEST(going_back_to_a_mark_forgets_only_what_came_after_it)
{
    int earlier = 0, later = 0;
    Arena *arena = arena_new();
    const char *kept = text_copy(arena, "kept");
    arena_defer(arena, count_release, &earlier);
    ArenaMark mark = arena_mark(arena);
    size_t size = arena_size(arena);
    const char *first = arena_bytes(arena, 1);
    arena_defer(arena, count_release, &later);
    arena_bytes(arena_child(arena), 100 * size);
    arena_bytes(arena, 100 * size);

    arena_rewind(arena, mark);
    ck_assert(!earlier && later == 1 && arena_size(arena) == size);
    ck_assert_str_eq(kept, "kept");
    ck_assert(arena_owns(arena, kept) && !arena_owns(arena, &earlier));
    ck_assert_ptr_eq(arena_bytes(arena, 1), first);
    arena_free(arena);
    ck_assert(earlier == 1 && later == 1);
}
