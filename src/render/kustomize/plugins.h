/* Runs what `generators`, `transformers` and `validators` configure. kustomize's built-in plugins
 * and ksops are modelled; any other is a hole. */
#ifndef RENDER_KUSTOMIZE_PLUGINS_H
#define RENDER_KUSTOMIZE_PLUGINS_H

#include "render/kustomize/build.h"

typedef enum { PLUGIN_GENERATOR, PLUGIN_TRANSFORMER, PLUGIN_VALIDATOR } PluginRole;

/* `plugin` holds its settings. */
void plugin_run(Build *build, Resources *resources, const Resource *plugin, PluginRole role);

#endif
