/* Private to this folder. */
#ifndef SOURCE_GIT_INTERNAL_H
#define SOURCE_GIT_INTERNAL_H

#include "base/map.h"
#include "source/git/repository.h"
#include "source/tree.h"

#include <git2.h>
#include <stdatomic.h>
#include <sys/stat.h>

/* One row of the index. */
typedef struct {
    Leaf leaf;
    const git_index_entry *stamp; /* how the file was when it was added; NULL where git listed it */
    bool vouched;                 /* where git listed it: it found the file unchanged */
    bool sparse;                  /* left out of the work tree on purpose */
    bool conflicted;
    bool intended; /* by `git add -N`: a commit leaves it out */
    bool seen;     /* in the work tree */
} Tracked;

typedef struct {
    VECTOR(Tracked) rows;
    Map by_path;
    Map directories;         /* the set of those that hold a row */
    struct timespec written; /* when the index was */
} Index;

struct Repository {
    Store store; /* of its blobs */
    Arena *arena;
    const char *root;
    bool bare;
    git_repository *git;
    git_odb *objects;
    Map shallow; /* the set of commits, in hexadecimal, whose parents were not fetched */
    Index *index;
    Map ignore_files; /* from a directory to the IgnorePatterns of its .gitignore */
    atomic_bool lacked_blob;
};

/* Read at the first call. */
Index *repository_index(Repository *repository, Error *error);
/* libgit2's words for its last failure on this thread. */
const char *last_git_error(void);
bool fail_for_missing_object(Error *error, const char *what);
EntryKind kind_of_mode(uint32_t mode);

static inline ContentId content_id(const git_oid *oid)
{
    ContentId id;
    memcpy(id.bytes, oid->id, sizeof(id.bytes));
    return id;
}

static inline git_oid oid_of(const unsigned char *bytes)
{
    git_oid oid = {0};
    memcpy(oid.id, bytes, sizeof(ContentId));
    return oid;
}

#endif
