/* What kustomize/ and gitops/ provide to the rest of this folder. */
#ifndef RENDER_RENDERERS_H
#define RENDER_RENDERERS_H

#include "render/discovery.h"

/* The kustomization in `root->path`. */
void kustomize_render(RenderJob *job, const Root *root);
/* Every local file and directory that a kustomization file names, as paths in its snapshot,
 * whether they exist or not. It tells roots from bases, and which roots a change can reach. */
Strings kustomize_references(Arena *arena, const Entry *kustomization);
/* Whether it has transformers in other files, which may in turn name any file. */
bool kustomize_reads_more(const Entry *kustomization);
/* For a commit made at `time`: what only a later kustomize refuses is skipped, not a fault. */
void kustomize_excuse(Arena *arena, Findings *findings, SkippedList *skipped, int64_t time);

/* The API groups whose objects define clusters; ends with NULL. */
extern const char *const gitops_groups[];
void gitops_discover(Discovery *discovery);
/* For an object that no definition here applies: the APPLY_ flags of its own labels and
 * annotations, which show that Flux, Argo CD or Helm does. */
unsigned gitops_marked_flags(Arena *arena, Node object);
/* Why an edit of this object does more than can be predicted; NULL for most. */
const char *gitops_unpredicted(Identity id);

#endif
