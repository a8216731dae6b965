/* The kustomizations, charts and links of a state, and what refers to what. Nothing is rendered. */
#ifndef WORKSPACE_INDEX_ROOT_GRAPH_H
#define WORKSPACE_INDEX_ROOT_GRAPH_H

#include "base/map.h"
#include "source/snapshot.h"

typedef struct RootGraph RootGraph;

RootGraph *root_graph_new(Arena *arena);
bool is_kustomization_name(const char *name);
bool root_graph_tracks(const Entry *entry);

/* `change` is of a file that the graph tracks, and leads to `snapshot`. An `excluded` kustomization
 * is no root, and makes no base of another. Adds to `unsettled` each path at or below which files
 * may have become, or ceased to be, plain. */
void root_graph_update(RootGraph *graph, Snapshot *snapshot, EntryChange change, bool excluded,
                       Arena *arena, Strings *unsettled);
/* Call for every changed path, after the updates: it may hold the settings of a kustomize plugin,
 * which name files too. */
void root_graph_update_plugin(RootGraph *graph, Snapshot *snapshot, const char *path, Arena *arena,
                              Strings *unsettled);

/* The file, or NULL. */
const Entry *root_graph_kustomization(const RootGraph *graph, const char *directory);
/* Whether a kustomization names it. */
bool root_graph_lists(const RootGraph *graph, const char *file);
/* Whether it lies under a kustomization or a chart, or is named. */
bool root_graph_covers(const RootGraph *graph, const char *file, Arena *scratch);
bool root_graph_in_chart(const RootGraph *graph, const char *path, Arena *scratch);
/* The directories of the kustomizations that no other uses, with one of each cycle that nothing
 * else leads to; and those of the outermost charts that are no library or dependency. Sorted. */
Strings root_graph_roots(const RootGraph *graph, Arena *arena);
Strings root_graph_charts(const RootGraph *graph, Arena *arena);

/* Adds to the set `reached`: `path`, the directories above it, and all that may read any of
 * them. */
void root_graph_reach(const RootGraph *graph, const char *path, Arena *arena, Map *reached);
/* As root_graph_reach, for `directory` and for all that a kustomization names within it. */
void root_graph_reach_within(const RootGraph *graph, const char *directory, Arena *arena,
                             Map *reached);
/* The same for the kustomizations that may read files which they do not name. */
void root_graph_reach_unnamed(const RootGraph *graph, Arena *arena, Map *reached);

/* Adds to the set `reached` each kustomization whose build reads the file `path`. Unlike a scan of
 * a directory, a build leaves out the files beside those that it names. */
void root_graph_reach_builds(const RootGraph *graph, const char *path, Arena *arena, Map *reached);
/* Adds each whose build takes in a remote, a chart, or files that nothing names. */
void root_graph_reach_open_builds(const RootGraph *graph, Arena *arena, Map *reached);

#endif
