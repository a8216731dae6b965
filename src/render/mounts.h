/* The fetched repositories and files that one run reads, and what it has asked for. Each is mounted
 * as a directory whose name is in angle brackets, and so is the output of a chart. */
#ifndef RENDER_MOUNTS_H
#define RENDER_MOUNTS_H

#include "base/map.h"
#include "source/remote.h"

/* How to get what is missing, for the end of a reason. */
#define NOT_FETCHED "is not fetched: run `preadmit fetch`"

/* Zeroed but for `arena`, there are none. */
typedef struct {
    Arena *arena;
    Map snapshots; /* by name */
    Map names; /* by the key of each remote that was asked for; "" for one that is not fetched */
    RemoteList asked;
} Mounts;

/* Notes that the run needs `remote`. False if it has before. */
bool mounts_ask(Mounts *mounts, Remote remote);
/* The path of a repository or file; NULL where it is not fetched. */
const char *mounts_open(Mounts *mounts, Remote remote);
/* The snapshot that holds `path`: a mounted one, or else `own`. */
Snapshot *mounts_snapshot(const Mounts *mounts, Snapshot *own, const char *path);

/* The name in angle brackets that `path` starts with, or NULL for a path of the user's. */
const char *mount_name_of(Arena *arena, const char *path);

#endif
