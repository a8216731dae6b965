/* Copies of a snapshot's files, for a program that reads only from disk. */
#ifndef SOURCE_EXPORT_H
#define SOURCE_EXPORT_H

#include "source/snapshot.h"

/* Follows a link, as snapshot_find does. */
typedef struct {
    void *context;
    const Entry *(*find)(void *context, const char *path);
} ExportLookup;

/* A new temporary directory, which is removed with all in it when `arena` dies. */
const char *export_directory(Arena *arena, Error *error);
/* `location` must be new. */
bool export_text(const char *location, Bytes text, Error *error);
/* A link becomes a copy of what it leads to, and is left out where it leads nowhere. */
bool export_tree(const Entry *directory, const char *location, ExportLookup lookup, Error *error);

#endif
