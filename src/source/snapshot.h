/* A tree of files as one state has it: a directory, git's index or a commit. Paths are clean (see
 * base/path.h) and relative to the snapshot's root, which is "". */
#ifndef SOURCE_SNAPSHOT_H
#define SOURCE_SNAPSHOT_H

#include "base/error.h"
#include "base/path.h"
#include "doc/read.h"

typedef enum {
    ENTRY_FILE,
    ENTRY_DIRECTORY,
    ENTRY_LINK,
    ENTRY_SUBMODULE, /* its files are in another repository */
} EntryKind;

/* Snapshots share an entry for as long as its path and content are the same, so a file is parsed
 * once. It lives as long as any of them. */
typedef struct {
    Origin origin;           /* `origin.path` is how reports name it */
    const char *path, *name; /* `path` leads through no link */
    EntryKind kind;
} Entry;

typedef struct {
    const Entry *const *items;
    size_t count;
} Listing;

typedef struct Snapshot Snapshot;

typedef enum {
    MISS_ABSENT,
    MISS_OUTSIDE,   /* the path, or a link on it, leaves the repository */
    MISS_LOOP,      /* of links */
    MISS_SUBMODULE, /* it may well exist, in another repository */
} Miss;

/* A file or a directory, with links followed. NULL, with the cause in `miss`, where there is none.
 * `miss` may be NULL. */
const Entry *snapshot_find(Snapshot *snapshot, const char *path, Miss *miss);
/* The same, and adds to `trail` the path of every entry, there or not, that the answer rests on. */
const Entry *snapshot_trace(Snapshot *snapshot, const char *path, Miss *miss, Arena *arena,
                            Strings *trail);
/* "does not exist", "leads outside the repository": to follow a path in a message. */
const char *miss_text(Miss miss);

/* In byte order of names, less what git ignores. Links are not followed. */
Listing entry_list(const Entry *directory);
/* Read anew at each call, and terminated. `data` is NULL, with `error` set, where it cannot be. */
Bytes entry_bytes(Arena *arena, const Entry *file, Error *error);
/* Parsed at the first call. A file that cannot be read has one document, with that problem. */
Documents entry_documents(const Entry *file);
/* The first of them, as YAML libraries read it; empty where there is none. */
Node entry_first_document(const Entry *file);
/* entry_documents for a caller that holds the bytes. Different files may be parsed at the same
 * time. */
Documents entry_parse(const Entry *file, Bytes text);
/* The same, but the entry does not keep them. There are none where it cannot be read. */
Documents entry_parse_into(Arena *arena, const Entry *file);
bool entry_is_parsed(const Entry *file);
/* Why it could not be read or listed, once that was tried; else NULL. */
const char *entry_problem(const Entry *entry);

/* Either may be NULL. Where both are given, neither is a directory. */
typedef struct {
    const Entry *before, *after;
} EntryChange;

typedef VECTOR(EntryChange) EntryChanges;

/* What differs, in the order of a walk, at the cost of that alone. `before` may be NULL. */
EntryChanges snapshot_diff(Arena *arena, const Snapshot *before, const Snapshot *after);

/* Both die with `arena`. No path leads outside `directory`. */
Snapshot *snapshot_of_directory(Arena *arena, const char *directory);
/* `files` is a map from paths to texts. */
Snapshot *snapshot_of_texts(Arena *arena, Node files);

#endif
