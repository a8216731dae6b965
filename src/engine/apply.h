/* The user's requests. Private to this folder. */
#ifndef ENGINE_APPLY_H
#define ENGINE_APPLY_H

#include "engine/run.h"

/* Each sends one manifest, stores the result, and adds its change and findings. */
void apply_manifest(Cluster *cluster, Object *object, const Manifest *manifest);
void prune_manifest(Cluster *cluster, Object *object, const Manifest *removed);

#endif
