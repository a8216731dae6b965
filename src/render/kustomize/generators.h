/* configMapGenerator and secretGenerator, and how any generated object joins the resources. */
#ifndef RENDER_KUSTOMIZE_GENERATORS_H
#define RENDER_KUSTOMIZE_GENERATORS_H

#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

/* Makes a "ConfigMap" or "Secret", and adds it or lets it merge with or replace one that is there.
 * `shared_options` is a kustomization's generatorOptions. `plugin` is NULL unless the generator is
 * an object of its own. */
void generate(Build *build, Resources *resources, const char *kind, Node generator,
              Node shared_options, const Resource *plugin);

/* Adds an object that a plugin has made from `file`. Its annotations say whether it merges with or
 * replaces one that is there, and whether its name gets a hash. False where it goes into a hole. */
bool generator_add_output(Build *build, Resources *resources, Node object, const char *file);
/* Whether those annotations are encrypted. */
bool generator_options_are_unknown(Node object);

#endif
