/* What is known of one state of the files. It is brought from one state to the next at the cost of
 * what differs, which is how a check reaches its new state and an audit each commit. */
#ifndef WORKSPACE_INDEX_STATE_H
#define WORKSPACE_INDEX_STATE_H

#include "workspace/index/plain_index.h"
#include "workspace/index/renders.h"
#include "workspace/index/root_graph.h"
#include "workspace/workspace.h"

/* What all states of a run have in common. */
typedef struct {
    const Selection *selection;
    Renderer renderer;
} Reader;

/* Whether the selection's excludes cover a path, as reports show it. */
bool reader_excludes(const Reader *reader, const char *path, Arena *scratch);

/* The files that lead to a state. */
typedef struct {
    Snapshot *snapshot;
    EntryChanges changes;
    Map named;         /* the set of paths that are on the command line */
    Map piped;         /* those of them that are a command's output */
    Strings excludes;  /* globs */
    Strings set_aside; /* paths that are read as something else, such as --live */
    SourceFiles files; /* of the changes, once surveyed */
} FileChanges;

bool step_excludes(const FileChanges *step, const Entry *entry, Arena *scratch);
/* Every step of a run is surveyed before any is taken, so that both sides know the same CRDs.
 * With `parse`, all of its files are expected to be needed. */
void step_survey(FileChanges *step, Arena *arena, Reader *reader, bool parse);

typedef struct {
    Arena *arena;
    Reader *reader;
    Snapshot *snapshot;
    uint64_t generation;
    Map files;            /* from path to SourceFile */
    size_t file_count;    /* of those that may hold objects */
    SourceFiles definers; /* those that may define clusters */
    SourceFiles starters; /* those that may make a cluster start at a kustomization */
    PlainIndex plain;
    RootGraph *graph;
    Renders *renders;
} State;

/* Of a plain file; either may be NULL. */
typedef struct {
    SourceFile *before, *after;
} FileEdit;

/* What a step did. All that only the former state had lives as long as this. */
typedef struct {
    Snapshot *former;
    VECTOR(FileEdit) edits;
    SourceFiles released; /* unchanged files that have become plain */
    SourceFiles governed; /* changed files that are not plain */
    DirtyPaths dirty;
    Map reached;     /* the set of paths whose render may differ: see root_graph_reach */
    bool rearranged; /* the clusters may not be the same */
} Advance;

State *state_new(Arena *arena, Reader *reader);
Advance *state_advance(State *state, Arena *transient, const FileChanges *step);
/* In no particular order. */
SourceFiles state_plain_files(const State *state, Arena *arena);

#endif
