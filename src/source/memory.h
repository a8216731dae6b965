/* Files that are on no disk: standard input, a pipe, what a program printed. */
#ifndef SOURCE_MEMORY_H
#define SOURCE_MEMORY_H

#include "source/content_cache.h"

/* In no snapshot. Borrows `text`, which is terminated, and dies with `arena`. */
const Entry *entry_of_text(Arena *arena, const char *name, Bytes text);
/* The same for one part of a larger text, whose documents `cache` keeps. That may be NULL, and else
 * holds parts of this text alone. */
const Entry *entry_of_part(Arena *arena, const char *name, Bytes text, ContentCache *cache,
                           uint64_t offset);

#endif
