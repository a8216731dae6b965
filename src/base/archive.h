/* Gzipped tar archives in memory, as Helm packs charts. */
#ifndef BASE_ARCHIVE_H
#define BASE_ARCHIVE_H

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *path; /* clean and relative */
    Bytes content;    /* terminated */
} ArchiveFile;

typedef VECTOR(ArchiveFile) ArchiveFiles;

/* Appends its regular files. It may unpack to `*room` bytes, which are taken from that. */
bool archive_read(Arena *arena, Bytes archive, size_t *room, ArchiveFiles *files, Error *error);
/* The files in `directory`, and not compressed, since the reader is a process next door. */
Bytes archive_write(Arena *arena, const char *directory, ArchiveFiles files);

#endif
