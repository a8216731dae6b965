#include "base/line_diff.h"

enum { MOST_CELLS = 4 << 20 };

static Strings part_of(Strings lines, size_t from, size_t to)
{
    return (Strings){from < to ? lines.items + from : NULL, to - from, 0};
}

static void add_all(Arena *arena, SignedLines *lines, char sign, Strings texts)
{
    EACH (text, texts)
        PUSH(arena, lines, (SignedLine){sign, text});
}

/* By the longest common subsequence. */
static void add_middle(Arena *arena, SignedLines *lines, Strings old, Strings now)
{
    size_t width = now.count + 1, i = 0, j = 0;
    if (old.count && now.count && old.count < MOST_CELLS / width) {
        Arena *scratch = arena_new();
        uint32_t *common = NEW_ARRAY(scratch, uint32_t, (old.count + 1) * width);
        for (size_t a = old.count; a--;) {
            for (size_t b = now.count; b--;) {
                uint32_t *cell = &common[a * width + b];
                *cell = text_equal(old.items[a], now.items[b]) ? cell[width + 1] + 1
                        : cell[width] > cell[1]                ? cell[width]
                                                               : cell[1];
            }
        }
        while (i < old.count && j < now.count) {
            const uint32_t *cell = &common[i * width + j];
            bool is_same = text_equal(old.items[i], now.items[j]);
            bool is_removed = !is_same && cell[width] >= cell[1];
            SignedLine line = is_same      ? (SignedLine){' ', old.items[i]}
                              : is_removed ? (SignedLine){'-', old.items[i]}
                                           : (SignedLine){'+', now.items[j]};
            PUSH(arena, lines, line);
            i += is_same || is_removed;
            j += !is_removed;
        }
        arena_free(scratch);
    }
    add_all(arena, lines, '-', part_of(old, i, old.count));
    add_all(arena, lines, '+', part_of(now, j, now.count));
}

SignedLines line_diff(Arena *arena, Strings before, Strings after)
{
    size_t shorter = before.count < after.count ? before.count : after.count, head = 0, tail = 0;
    while (head < shorter && text_equal(before.items[head], after.items[head]))
        head++;
    while (head + tail < shorter &&
           text_equal(before.items[before.count - 1 - tail], after.items[after.count - 1 - tail]))
        tail++;
    SignedLines lines = {0};
    add_all(arena, &lines, ' ', part_of(before, 0, head));
    add_middle(arena, &lines, part_of(before, head, before.count - tail),
               part_of(after, head, after.count - tail));
    add_all(arena, &lines, ' ', part_of(before, before.count - tail, before.count));
    return lines;
}
