/* Revisions and their ancestry. Parents are followed here, and not by libgit2, whose walk fails in
 * a shallow clone. */
#ifndef SOURCE_GIT_HISTORY_H
#define SOURCE_GIT_HISTORY_H

#include "source/commit.h"
#include "source/git/repository.h"

typedef VECTOR(CommitId) CommitIds;

typedef enum {
    PARENT_FOUND,
    PARENT_NONE,
    PARENT_NOT_FETCHED, /* the clone is shallow */
} Parentage;

/* Whether nothing has been committed on the current branch. */
bool history_is_unborn(Repository *repository);
bool history_resolve(Repository *repository, const char *revision, CommitId *commit, Error *error);
Parentage history_parent(Repository *repository, CommitId commit, CommitId *parent);
bool history_merge_base(Repository *repository, const char *revision, CommitId other,
                        CommitId *base, Error *error);
/* The first-parent commits of "B", "A..B" or "A...B" that are no older than `since`, oldest
 * first. */
bool history_list(Arena *arena, Repository *repository, const char *range, int64_t since,
                  CommitIds *commits, Error *error);
/* Its date is that of committing. */
Commit history_describe(Arena *arena, Repository *repository, CommitId commit);

#endif
