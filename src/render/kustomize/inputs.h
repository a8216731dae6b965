/* The files that kustomize's settings name, found without a build. */
#ifndef RENDER_KUSTOMIZE_INPUTS_H
#define RENDER_KUSTOMIZE_INPUTS_H

#include "render/root.h"

/* The local paths in `settings`, the value of `field` in the kustomization of `directory`. `field`
 * is "" for a mapping. */
Strings inputs_named_in(Arena *arena, const char *directory, Node settings, const char *field);

/* Makes the job depend on every file that a build of `kustomization`, in `directory`, would read.
 * A failed build stops early, and an edit of a later file must still be accounted for. */
void inputs_depend_on_all(RenderJob *job, const char *directory, Node kustomization);

#endif
