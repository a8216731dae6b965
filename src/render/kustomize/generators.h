/* configMapGenerator and secretGenerator. */
#ifndef RENDER_KUSTOMIZE_GENERATORS_H
#define RENDER_KUSTOMIZE_GENERATORS_H

#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

/* Makes a "ConfigMap" or "Secret", and adds it or lets it merge with or replace one that is there.
 * `shared_options` is a kustomization's generatorOptions. `plugin` is NULL unless the generator is
 * an object of its own. */
void generate(Build *build, Resources *resources, const char *kind, Node generator,
              Node shared_options, const Resource *plugin);

#endif
