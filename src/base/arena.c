#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer only what was handed out is readable, with a gap after each piece. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

enum {
    ALIGNMENT = 8,
    FIRST_BLOCK = 4096,
    SMALLEST_BLOCK = 512,
    SMALL_ARENA = 16 << 10,
    LARGEST_BLOCK = 1 << 20
};

typedef struct Block {
    struct Block *older;
    size_t size;
    char bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *earlier;
    void (*release)(void *);
    void *resource;
} Deferred;

struct Arena {
    Block *block;
    size_t used, total;
    Deferred *deferred;
    Arena *children, *sibling; /* a list, the latest first */
};

void out_of_memory(void)
{
    fputs("preadmit: out of memory\n", stderr);
    exit(2);
}

static void add_block(Arena *arena, size_t size)
{
    Block *block = size < SIZE_MAX / 2 ? malloc(sizeof(Block) + size) : NULL;
    if (!block)
        out_of_memory();
    block->older = arena->block;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    arena->block = block;
    arena->used = 0;
    arena->total += size;
}

Arena *arena_new_sized(size_t bytes)
{
    Arena *arena = calloc(1, sizeof(Arena));
    if (!arena)
        out_of_memory();
    add_block(arena, bytes);
    return arena;
}

Arena *arena_new(void)
{
    return arena_new_sized(FIRST_BLOCK);
}

static void run_deferred(Arena *arena)
{
    for (; arena->deferred; arena->deferred = arena->deferred->earlier)
        arena->deferred->release(arena->deferred->resource);
    arena->children = NULL;
}

static void free_blocks(Block *block)
{
    while (block) {
        Block *older = block->older;
        free(block);
        block = older;
    }
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    run_deferred(arena);
    free_blocks(arena->block);
    free(arena);
}

void arena_reset(Arena *arena)
{
    run_deferred(arena);
    if (arena->block->older) {
        /* Keep one block as large as all that was used, so that the next use needs no malloc. */
        size_t size = arena->total < LARGEST_BLOCK ? arena->total : LARGEST_BLOCK;
        free_blocks(arena->block);
        *arena = (Arena){.sibling = arena->sibling};
        add_block(arena, size);
    }
    ASAN_POISON_MEMORY_REGION(arena->block->bytes, arena->used);
    arena->used = 0;
}

ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->block, arena->deferred, arena->used, arena->children};
}

void arena_rewind(Arena *arena, ArenaMark mark)
{
    for (; arena->deferred != mark.deferred; arena->deferred = arena->deferred->earlier)
        arena->deferred->release(arena->deferred->resource);
    arena->children = mark.children;
    while (arena->block != mark.block) {
        Block *newest = arena->block;
        arena->block = newest->older;
        arena->total -= newest->size;
        free(newest);
    }
    arena->used = mark.used;
    ASAN_POISON_MEMORY_REGION(arena->block->bytes + mark.used, arena->block->size - mark.used);
}

void arena_defer(Arena *arena, void (*release)(void *), void *resource)
{
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){arena->deferred, release, resource};
    arena->deferred = deferred;
}

static void free_child(void *child)
{
    arena_free(child);
}

void arena_adopt(Arena *parent, Arena *child)
{
    arena_defer(parent, free_child, child);
    child->sibling = parent->children;
    parent->children = child;
}

Arena *arena_child(Arena *parent)
{
    Arena *child = arena_new();
    arena_adopt(parent, child);
    return child;
}

bool arena_owns(const Arena *arena, const void *pointer)
{
    for (const Block *block = arena->block; block; block = block->older)
        if ((uintptr_t)pointer - (uintptr_t)block->bytes < block->size)
            return true;
    for (const Arena *child = arena->children; child; child = child->sibling)
        if (arena_owns(child, pointer))
            return true;
    return false;
}

size_t arena_size(const Arena *arena)
{
    return arena->total;
}

static void grow(Arena *arena, size_t needed)
{
    /* Only a little more each time: thousands of small arenas must not each waste half a block. */
    size_t size = arena->total / (arena->total < SMALL_ARENA ? 16 : 4);
    size = size < SMALLEST_BLOCK ? SMALLEST_BLOCK : size > LARGEST_BLOCK ? LARGEST_BLOCK : size;
    add_block(arena, size > needed ? size : needed);
}

static inline char *take(Arena *arena, size_t size, size_t alignment)
{
    size_t start = (arena->used + GAP + alignment - 1) & ~(alignment - 1);
    if (start > arena->block->size || size > arena->block->size - start) {
        grow(arena, size);
        start = 0;
    }
    arena->used = start + size;
    ASAN_UNPOISON_MEMORY_REGION(arena->block->bytes + start, size);
    return arena->block->bytes + start;
}

char *arena_bytes(Arena *arena, size_t size)
{
    return take(arena, size, GAP ? ALIGNMENT : 1);
}

void *arena_alloc(Arena *arena, size_t size)
{
    return memset(take(arena, size, ALIGNMENT), 0, size);
}

void *arena_array(Arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        out_of_memory();
    return arena_alloc(arena, bytes);
}

void *arena_copy(Arena *arena, const void *from, size_t size)
{
    char *copy = take(arena, size, ALIGNMENT);
    return size ? memcpy(copy, from, size) : copy;
}
