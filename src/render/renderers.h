/* What kustomize/ and gitops/ provide to the rest of this folder. */
#ifndef RENDER_RENDERERS_H
#define RENDER_RENDERERS_H

#include "render/discovery.h"

/* The kustomization in `root->path`. */
void kustomize_render(RenderJob *job, const Root *root);
/* Every local file and directory that a kustomization file names, as paths in its snapshot,
 * whether they exist or not. It tells roots from bases, and which roots a change can reach. */
Strings kustomize_references(Arena *arena, const Entry *kustomization);

/* The API groups whose objects define clusters; ends with NULL. */
extern const char *const gitops_groups[];
void gitops_discover(Discovery *discovery);

#endif
