/* The files that a kustomization names, found without building it. */
#ifndef RENDER_KUSTOMIZE_INPUTS_H
#define RENDER_KUSTOMIZE_INPUTS_H

#include "render/root.h"

/* Makes the job depend on every file that a build of `kustomization`, in `directory`, would read.
 * A failed build stops early, and an edit of a later file must still be accounted for. */
void inputs_depend_on_all(RenderJob *job, const char *directory, Node kustomization);

#endif
