/* Gathers a kustomization's resources, from its files and bases, and transforms them. */
#ifndef RENDER_KUSTOMIZE_ACCUMULATE_H
#define RENDER_KUSTOMIZE_ACCUMULATE_H

#include "render/kustomize/configuration.h"

typedef struct {
    Resources resources;
    Configuration configuration;
    Map vars;
    BuildNotes notes;
} Accumulation;

/* `kustomization` is that of the build's frame. Only a component starts with anything in `into`. */
void accumulate(Build *build, Accumulation *into, Node kustomization);

#endif
