/* Memory that is freed all at once. Allocation never returns NULL: the process exits instead. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* One thread at a time may allocate from an arena. */
typedef struct Arena Arena;

Arena *arena_new(void);
/* An arena whose first block holds `bytes`, for when the total size is known. */
Arena *arena_new_sized(size_t bytes);
/* NULL is fine. */
void arena_free(Arena *arena);
/* Forgets every allocation and keeps a block for the next ones. */
void arena_reset(Arena *arena);
/* How far an arena was used at some time. */
typedef struct {
    const void *block, *deferred;
    size_t used;
    Arena *children;
} ArenaMark;

ArenaMark arena_mark(const Arena *arena);
/* Forgets what was allocated, and releases what was deferred, since `mark`. No reset or earlier
 * mark may have been gone back to meanwhile. */
void arena_rewind(Arena *arena, ArenaMark mark);
/* Calls `release(resource)` at the next reset or free, latest first. */
void arena_defer(Arena *arena, void (*release)(void *), void *resource);
/* An arena that is freed with `parent`. */
Arena *arena_child(Arena *parent);
/* Makes an arena that is in use such a child. */
void arena_adopt(Arena *parent, Arena *child);
/* What its children hold counts too. */
bool arena_owns(const Arena *arena, const void *pointer);
/* The bytes of its blocks, used or not. */
size_t arena_size(const Arena *arena);

/* Zeroed, and aligned for pointers and 64-bit numbers. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_array(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *from, size_t size) __attribute__((returns_nonnull));
/* Neither zeroed nor aligned. */
char *arena_bytes(Arena *arena, size_t size) __attribute__((returns_nonnull));

#define NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_array(arena, count, sizeof(Type)))

_Noreturn void out_of_memory(void);

#endif
