/* Plain files whose identities repeat across directories are meant for different clusters. */
#ifndef WORKSPACE_CLUSTERS_REPEATS_H
#define WORKSPACE_CLUSTERS_REPEATS_H

#include "workspace/clusters/definitions.h"

/* The outermost directories that tell the repeats apart. Sorted. */
Strings repeats_directories(Arena *arena, const State *state, const Definitions *definitions);

#endif
