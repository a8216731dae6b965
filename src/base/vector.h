/* Growable arrays in an arena. A zeroed vector is empty. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/arena.h"

#define VECTOR(Type) \
    struct { \
        Type *items; \
        size_t count, capacity; \
    }

typedef VECTOR(const char *) Strings;

/* Appends to the vector that `vector` points at. Pointers to its items may go stale. */
#define PUSH(arena, vector, ...) \
    do { \
        __typeof__(*(vector)->items) pushed_ = (__VA_ARGS__); \
        if (!(vector)->items || (vector)->count >= (vector)->capacity) \
            (vector)->items = \
                vector_grow(arena, (vector)->items, &(vector)->capacity, sizeof(pushed_)); \
        (vector)->items[(vector)->count++] = pushed_; \
    } while (0)

/* Makes room for `more` items at once. */
#define RESERVE(arena, vector, more) \
    ((vector)->items = vector_reserve(arena, (vector)->items, &(vector)->capacity, \
                                      (vector)->count + (more), sizeof(*(vector)->items)))

/* Declares `item` as a copy of each item. `vector` is evaluated once, and may be a call. */
#define EACH(item, vector) \
    for (struct { \
             __typeof__(vector) all; \
             size_t index; \
             bool inside; \
         } item##_at = {(vector), 0, false}; \
         !item##_at.inside && item##_at.index < item##_at.all.count && (item##_at.inside = true); \
         item##_at.index++) \
        for (__typeof__(*item##_at.all.items) item = item##_at.all.items[item##_at.index]; \
             item##_at.inside; item##_at.inside = false)

/* Declares `item` as a pointer to each item of the variable `vector`. */
#define EACH_REF(item, vector) \
    for (__typeof__(*(vector).items) *item = (vector).items; \
         item && item < (vector).items + (vector).count; item++)

/* Stable. `compare` takes pointers to two items, as for qsort. */
#define SORT(arena, vector, compare) \
    vector_sort(arena, (vector).items, (vector).count, sizeof(*(vector).items), compare)

/* The index of the first item for which `is_before(&item, key)` is false, or the count. All items
 * for which it is true must come first. */
#define LOWER_BOUND(vector, key, is_before) \
    vector_lower_bound((vector).items, (vector).count, sizeof(*(vector).items), key, is_before)

void *vector_grow(Arena *arena, const void *items, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));
void *vector_reserve(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t item_size);
void vector_sort(Arena *arena, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *));
size_t vector_lower_bound(const void *items, size_t count, size_t item_size, const void *key,
                          bool (*is_before)(const void *item, const void *key));

#endif
