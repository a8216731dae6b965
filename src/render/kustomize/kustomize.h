/* `kustomize build`, for those that edit a kustomization before they build it, as Flux and Argo CD
 * do. Faults and skips go to the job. */
#ifndef RENDER_KUSTOMIZE_KUSTOMIZE_H
#define RENDER_KUSTOMIZE_KUSTOMIZE_H

#include "render/root.h"

/* The kustomization file of a directory, or NULL. */
const Entry *kustomize_file_in(RenderJob *job, const char *directory);

typedef struct {
    const char *directory;
    /* Its kustomization file; with `stand_in`, the directory itself. */
    const Entry *file;
    Nodes given;           /* resources that it has besides those that it lists */
    bool is_post_renderer; /* it edits the output of a chart, and reads no file */
    Node stand_in;         /* for a directory without a kustomization */
    /* Optional: changes the kustomization, whose deprecated fields are already replaced. */
    Node (*edit)(RenderJob *job, Node kustomization, const void *context);
    const void *context;
    /* The applier rewrites the kustomization first, which drops unknown fields and makes an empty
     * one valid. */
    bool is_rewritten;
} KustomizeOrder;

/* The objects, in the job's arena. None where it fails or is skipped. */
Nodes kustomize_build(RenderJob *job, const KustomizeOrder *order);

/* For edits: `kustomization` with `items` at the end of one of its lists. */
Node kustomize_append(Arena *arena, Node kustomization, const char *field, Node items);
/* The item of that list with this `name`, or an empty node. */
Node kustomize_get_named(Node kustomization, const char *field, Node name);
/* As kustomize_append, but an item takes the place of one with its `name`. */
Node kustomize_set_named(Arena *arena, Node kustomization, const char *field, Node items);

#endif
