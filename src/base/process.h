/* Runs another program, with no shell between. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/error.h"
#include "base/text.h"

enum { PROGRAM_FILES = 2 };

/* The path by which a program reads `files[i]`. */
#define PROGRAM_FILE_0 "/dev/fd/3"
#define PROGRAM_FILE_1 "/dev/fd/4"

typedef struct {
    Strings arguments;   /* the first is looked for on PATH */
    Strings environment; /* NAME=VALUE sets a variable, and a bare NAME unsets it */
    /* They are in no directory, so nothing is left behind, whatever ends the run. */
    Bytes files[PROGRAM_FILES];
    unsigned seconds; /* 0 for no limit, here and below */
    size_t memory, output;
} Program;

typedef struct {
    int status;     /* the exit status, or 128 plus the signal that ended it */
    Bytes out, err; /* terminated */
} Finished;

/* Gives it no input, and waits for it. False where it could not be started, or was ended for its
 * time or its output. */
bool process_run_program(Arena *arena, const Program *program, Finished *finished, Error *error);
bool process_run(Arena *arena, Strings arguments, Finished *finished, Error *error);

/* The file that `name` stands for on PATH, or NULL. */
const char *process_find(Arena *arena, const char *name);

#endif
