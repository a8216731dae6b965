/* The addresses that a kustomization may name in place of a path. */
#ifndef RENDER_KUSTOMIZE_REMOTE_H
#define RENDER_KUSTOMIZE_REMOTE_H

#include "source/remote.h"

/* The repository or file, and in `path` what is meant within its mount. */
Remote kustomize_remote(Arena *arena, const char *address, const char **path);

#endif
