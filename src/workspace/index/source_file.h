/* A file that may hold manifests, and what a first look at it told. It is parsed when needed. */
#ifndef WORKSPACE_INDEX_SOURCE_FILE_H
#define WORKSPACE_INDEX_SOURCE_FILE_H

#include "base/word_filter.h"
#include "render/objects/documents.h"
#include "render/objects/skim.h"

/* What follows from a file's text alone. */
typedef struct {
    bool inert; /* it holds nothing like an object */
    bool may_hold_crds, may_define_clusters;
    bool may_start_clusters; /* see gitops_text_may_start */
    bool skimmed;            /* `keys` are those of all its objects */
    ObjectKeys keys;
    Strings apis;  /* see apis_in_text */
    Strings kinds; /* that those CRDs may define: see CrdFile */
} FileSurvey;

typedef struct {
    const Entry *entry;
    Arena *arena;
    unsigned holders;
    Expectation expectation;
    const char *problem; /* of a link or directory that stands where manifests may be */
    bool named;          /* on the command line */

    FileSurvey survey;
    bool claimed;
    ObjectKeys object_keys; /* the identities of its objects, once `claimed` */
    Rendered *rendered;
    const WordFilter *words; /* of its text, once asked for */

    bool plain;           /* applied as it is, and so in the plain index */
    uint64_t generation;  /* of the state in which it became so */
    uint64_t last_search; /* of that index, which listed it */
    struct {
        uint64_t layout;
        const void *clusters;
    } owners; /* remembered by layout_owners */
} SourceFile;

typedef VECTOR(SourceFile *) SourceFiles;

/* `holder` holds it until it dies. */
SourceFile *source_file_new(Arena *holder, const Entry *entry);
void source_file_release(void *file);

/* survey.c: reads those that the cache does not know, in parallel. With `parse`, all are expected
 * to be needed. */
void source_files_survey(SourceFiles files, Renderer *renderer, bool parse, size_t threads);
/* Parses those that are not parsed yet, in parallel. */
void source_files_prefetch(SourceFiles files, size_t threads);

/* False only where it is certain that no member `name` in it is one of `names`. */
bool source_file_may_name(SourceFile *file, Renderer *renderer, WordSearches names);
Rendered *source_file_render(SourceFile *file, Renderer *renderer);
ObjectKeys source_file_keys(SourceFile *file, Renderer *renderer);

#endif
