/* Why something could not be done, in words for the user. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/arena.h"

/* The caller provides it: `Error error = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    const char *message; /* NULL until something fails */
} Error;

/* Keeps the first failure, which is the cause. Returns false, for `return fail(...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
