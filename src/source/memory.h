/* Files that are on no disk: standard input, a pipe, what a program printed. */
#ifndef SOURCE_MEMORY_H
#define SOURCE_MEMORY_H

#include "source/snapshot.h"

/* In no snapshot. Borrows `text`, which is terminated, and dies with `arena`. */
const Entry *entry_of_text(Arena *arena, const char *name, Bytes text);

#endif
