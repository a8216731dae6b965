#include "workspace/clusters/repeats.h"

/* The first directory on the way from `ancestor` down to `directory`, if they differ. */
static const char *branch(Arena *arena, const char *ancestor, const char *directory)
{
    const char *rest = path_below(directory, ancestor);
    return rest ? text_slice(arena, directory, (size_t)(rest - directory) + strcspn(rest, "/"))
                : directory;
}

/* With a "/" after each, so that what lies in one directory sorts together. */
static Strings distinct_directories(Arena *arena, const State *state,
                                    const Definitions *definitions, SourceFiles holders)
{
    Strings all = {0}, distinct = {0};
    EACH (file, holders)
        if (!definitions_claim(definitions, state, file->entry->path, arena))
            PUSH(arena, &all,
                 text_slice(arena, file->entry->path,
                            (size_t)(file->entry->name - file->entry->path)));
    SORT(arena, all, strings_compare);
    EACH (directory, all)
        if (!directory_at.index || !text_equal(directory, all.items[directory_at.index - 1]))
            PUSH(arena, &distinct, path_clean(arena, directory));
    return distinct;
}

Strings repeats_directories(Arena *arena, const State *state, const Definitions *definitions)
{
    Strings found = {0};
    Map seen = {0};
    Arena *scratch = arena_new();
    EACH (repeat, state->plain.repeated.entries) {
        arena_reset(scratch);
        Strings places =
            distinct_directories(scratch, state, definitions, *(const SourceFiles *)repeat.value);
        for (size_t i = 0; places.count > 1 && i < places.count; i++) {
            const char *own = places.items[i];
            const char *left = i ? path_common(scratch, own, places.items[i - 1]) : "";
            const char *right =
                i + 1 < places.count ? path_common(scratch, own, places.items[i + 1]) : "";
            const char *directory =
                branch(scratch, strlen(left) > strlen(right) ? left : right, own);
            if (!map_get(&seen, directory)) {
                PUSH(arena, &found, text_copy(arena, directory));
                map_add(arena, &seen, found.items[found.count - 1]);
            }
        }
    }
    arena_free(scratch);
    SORT(arena, found, strings_compare);
    return found;
}
