/* The kustomizations, charts and links of a state, and what refers to what. Nothing is rendered. */
#ifndef WORKSPACE_INDEX_LANDMARKS_H
#define WORKSPACE_INDEX_LANDMARKS_H

#include "base/map.h"
#include "source/snapshot.h"

typedef struct Landmarks Landmarks;

Landmarks *landmarks_new(Arena *arena);
bool is_kustomization_name(const char *name);
bool is_landmark(const Entry *entry);

/* `change` is of a landmark. An `excluded` kustomization is no root, and makes no base of another.
 * Adds to `unsettled` each path at or below which files may have become, or ceased to be, plain. */
void landmarks_update(Landmarks *landmarks, EntryChange change, bool excluded, Arena *arena,
                      Strings *unsettled);

/* The file, or NULL. */
const Entry *landmarks_kustomization(const Landmarks *landmarks, const char *directory);
/* Whether a kustomization names it. */
bool landmarks_name(const Landmarks *landmarks, const char *file);
/* Whether it lies under a kustomization or a chart, or is named. */
bool landmarks_govern(const Landmarks *landmarks, const char *file, Arena *scratch);
bool landmarks_in_chart(const Landmarks *landmarks, const char *path, Arena *scratch);
/* The directories of the kustomizations that no other uses, and of the outermost charts. Sorted. */
Strings landmarks_roots(const Landmarks *landmarks, Arena *arena);
Strings landmarks_charts(const Landmarks *landmarks, Arena *arena);

/* Adds to the set `reached`: `path`, the directories above it, and all that may read any of them.
 */
void landmarks_reach(const Landmarks *landmarks, const char *path, Arena *arena, Map *reached);
/* The same for the kustomizations that may read files which they do not name. */
void landmarks_reach_unnamed(const Landmarks *landmarks, Arena *arena, Map *reached);

#endif
