/* The directory that a definition applies. */
#ifndef RENDER_GITOPS_DIRECTORY_H
#define RENDER_GITOPS_DIRECTORY_H

#include "render/root.h"

/* NULL where it is not there, which `tool` is said to fail on, at the definition's `path`. */
const Entry *directory_of_root(RenderJob *job, const Root *root, Node path, const char *tool);

/* Whether a file that an applier comes across holds an object, or is a broken one. */
bool file_holds_objects(Arena *arena, const Entry *file);

#endif
