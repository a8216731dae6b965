/* What kustomize/ and gitops/ provide to the rest of this folder. */
#ifndef RENDER_RENDERERS_H
#define RENDER_RENDERERS_H

#include "render/discovery.h"

/* The kustomization in `root->path`. */
void kustomize_render(RenderJob *job, const Root *root);

/* The same, with every ${VARIABLE} unknown. */
void flux_render_unowned(RenderJob *job, const Root *root);

/* What a kustomization names, as paths in its snapshot, whether they exist or not. It tells roots
 * from bases, and which roots a change can reach. */
typedef struct {
    Strings paths;        /* every local file and directory, with those that its plugins name */
    Strings plugin_files; /* those of them that were read: an edit of one may alter `paths` */
    bool reads_more;      /* it takes plugins from a directory or a link, which may name any file */
    bool names_remote;    /* or a chart: either gives objects that no file here shows */
} KustomizeReferences;

KustomizeReferences kustomize_references(Arena *arena, Snapshot *snapshot,
                                         const Entry *kustomization);
/* For a commit made at `time`: drops the findings on what the kustomize of that day built. */
void kustomize_excuse(Findings *findings, int64_t time);

/* A file that holds none of these texts plays no part in defining clusters. Ends with NULL. */
extern const char *const gitops_markers[];
/* Whether a cluster may start at a kustomization that reads this text. False for releases, their
 * sources and the like, at which no cluster starts while there is better evidence. */
bool gitops_text_may_start(const char *text, bool has_marker);
/* Whether a cluster may start at this object, or take its name from it. */
bool gitops_is_of_interest(const Manifest *manifest);
void gitops_discover(Discovery *discovery);
/* For an object that no definition here applies: the APPLY_ flags of its own labels and
 * annotations, which show that Flux, Argo CD or Helm does. */
unsigned gitops_marked_flags(Arena *arena, Node object);
/* Why an edit of this object does more than can be predicted; NULL for most. */
const char *gitops_unpredicted(Identity id);

#endif
