/* A git repository, read through libgit2. Nothing in it is ever written. */
#ifndef SOURCE_GIT_REPOSITORY_H
#define SOURCE_GIT_REPOSITORY_H

#include "source/content_cache.h"
#include "source/snapshot.h"

typedef struct Repository Repository;

typedef struct {
    unsigned char bytes[20];
} CommitId;

/* The root of the work tree, or the bare repository, that the absolute `directory` lies in; else
 * NULL. It does not start libgit2, which takes longer than a small check does. */
const char *repository_locate(Arena *arena, const char *directory);
bool repository_seems_bare(Arena *arena, const char *root);
/* Dies with `arena`, and must outlive its snapshots. */
Repository *repository_open(Arena *arena, const char *root, Error *error);
/* One of preadmit's own, whatever git's variables say. NULL where it cannot be opened. */
Repository *repository_open_bare(Arena *arena, const char *path);
/* Its files, and those of its work tree, are then parsed once for all runs. */
void repository_cache_documents(Repository *repository, ContentCache *cache);
bool repository_is_bare(const Repository *repository);
/* False for what git tracks. */
bool repository_ignores(Repository *repository, const char *path, bool directory);
/* A symbolic link on the way to `path` that a repository tracks, or NULL. Such a link is the choice
 * of whoever committed it. */
const char *repository_link_towards(Arena *arena, const char *path);
/* False, with the cause, if a file was asked for that the repository lacks, as a partial clone
 * may. */
bool repository_had_everything(const Repository *repository, Error *error);

/* Each dies with `arena`. This one shares what it can with `like`, which may be NULL. */
Snapshot *snapshot_of_commit(Arena *arena, Repository *repository, CommitId commit,
                             const Snapshot *like, Error *error);
/* The same with the whole tree in one directory, `name`. */
Snapshot *snapshot_of_commit_as(Arena *arena, Repository *repository, CommitId commit,
                                const char *name, Error *error);
Snapshot *snapshot_of_index(Arena *arena, Repository *repository, Error *error);
/* What git tracks or could, less what it ignores. */
Snapshot *snapshot_of_work_tree(Arena *arena, Repository *repository, Error *error);

#endif
