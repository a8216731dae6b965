/* For *_fuzz.c files, which libFuzzer drives. */
#ifndef BASE_FUZZ_H
#define BASE_FUZZ_H

#include "base/text.h"

#include <stdlib.h>

/* The fuzz target. `arena` is freed after each call, and `input` is terminated. */
static void fuzz(Arena *arena, Bytes input);

/* The part of `input` up to the next NUL; `input` moves past it. */
static inline const char *fuzz_part(Bytes *input)
{
    const char *part = input->data;
    size_t taken = strlen(part) + (strlen(part) < input->length);
    *input = (Bytes){part + taken, input->length - taken};
    return part;
}

static inline void fuzz_require(bool property)
{
    if (!property)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz(arena, (Bytes){text_slice(arena, (const char *)data, size), size});
    arena_free(arena);
    return 0;
}

#endif
