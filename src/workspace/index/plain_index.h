/* The plain files of a state, by the identities and the namespaces of their objects. */
#ifndef WORKSPACE_INDEX_PLAIN_INDEX_H
#define WORKSPACE_INDEX_PLAIN_INDEX_H

#include "workspace/index/source_file.h"

typedef struct {
    SourceFiles files;
    /* What one cluster was last found to have here. Forgotten when `files` change. */
    struct {
        uint64_t layout;
        const void *sources;
        Manifests manifests;
    } known;
} NamespaceFiles;

/* Zeroed but for `arena`, it is empty. Every list of files is in order of path. */
typedef struct {
    Arena *arena;
    Map identities;   /* to `SourceFiles *` */
    Map namespaces;   /* to `NamespaceFiles *`; under "", Namespaces do not count */
    Map repeated;     /* the identities that more than one file has had */
    Map kinds;        /* those that were asked for, to their identities */
    uint64_t repeats; /* changes when the files that share an identity do */
    uint64_t searches;
    size_t objects;
} PlainIndex;

/* `file` has its claims. */
void plain_index_add(PlainIndex *index, SourceFile *file);
void plain_index_remove(PlainIndex *index, SourceFile *file);
SourceFiles plain_index_holders(const PlainIndex *index, const char *identity_key);
/* The files that hold a group kind, in no order. The list lives in `arena`. */
SourceFiles plain_index_kind(PlainIndex *index, Arena *arena, const char *kind);

#endif
