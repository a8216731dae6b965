/* What `generators`, `transformers` and `validators` configure. Only kustomize's built-in ones are
 * run; any other is a plugin, and skips the build. */
#ifndef RENDER_KUSTOMIZE_BUILTIN_H
#define RENDER_KUSTOMIZE_BUILTIN_H

#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

void builtin_run(Build *build, Resources *resources, const Resource *plugin);

#endif
