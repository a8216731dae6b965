/* Runs another program, with no shell between. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/error.h"
#include "base/text.h"

typedef struct {
    int status;     /* the exit status, or 128 plus the signal that ended it */
    Bytes out, err; /* terminated */
} Finished;

/* Looks for the first of `arguments` on PATH, gives it no input, and waits for it. False where it
 * could not be started. */
bool process_run(Arena *arena, Strings arguments, Finished *finished, Error *error);

#endif
