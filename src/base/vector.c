#include "base/vector.h"

#include <string.h>

void *vector_reserve(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t held = *capacity;
    if (wanted <= held)
        return items;
    *capacity = wanted > 2 * held ? wanted : 2 * held;
    void *grown = arena_array(arena, *capacity, item_size);
    return items ? memcpy(grown, items, held * item_size) : grown;
}

void *vector_grow(Arena *arena, const void *items, size_t *capacity, size_t item_size)
{
    size_t first = item_size > 64 ? 1 : 4;
    return vector_reserve(arena, (void *)items, capacity, *capacity ? *capacity + 1 : first,
                          item_size);
}

/* qsort is not stable, and reports must not depend on the C library. */
static void merge_sort(char *items, char *spare, size_t count, size_t size,
                       int (*compare)(const void *, const void *))
{
    if (count < 2)
        return;
    size_t half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    merge_sort(items, spare, half, size, compare);
    merge_sort(right, spare, count - half, size, compare);
    if (compare(right - size, right) <= 0)
        return;
    char *left = memcpy(spare, items, half * size), *left_end = spare + half * size;
    for (char *out = items; left < left_end; out += size) {
        char **from = right < end && compare(right, left) < 0 ? &right : &left;
        memcpy(out, *from, size);
        *from += size;
    }
}

void vector_sort(Arena *arena, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *))
{
    if (count > 1)
        merge_sort(items, arena_array(arena, count / 2, item_size), count, item_size, compare);
}

size_t vector_lower_bound(const void *items, size_t count, size_t item_size, const void *key,
                          bool (*is_before)(const void *item, const void *key))
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (is_before((const char *)items + middle * item_size, key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
