/* How Flux and Argo CD objects define clusters. Discovery runs anew for each state; renders are
 * remembered from one to the next. Kustomize roots and plain files that lie under no added root
 * stay clusters of their own. */
#ifndef RENDER_DISCOVERY_H
#define RENDER_DISCOVERY_H

#include "render/root.h"

typedef struct Discovery Discovery;

/* Lives as long as the roots that are added, and so do all outputs that are given here. */
Arena *discovery_arena(const Discovery *discovery);
Snapshot *discovery_snapshot(const Discovery *discovery);

/* Where to start: each plain file, and each kustomize root that no other refers to, which holds
 * objects of an API group in `gitops_groups`. In order of path. */
RenderOutputs discovery_candidates(Discovery *discovery);
/* For a root whose objects may define more. Others are best left unrendered. */
const RenderOutput *discovery_render(Discovery *discovery, const Root *root);
/* Whether a file that `root` may read mentions a group in `gitops_groups`. */
bool discovery_may_define(Discovery *discovery, const Root *root);

/* The first use of a name makes the cluster. A root may be in several. `root` is not copied. */
void discovery_add(Discovery *discovery, const char *cluster, const Root *root);
/* An earlier release gave the name `former` to the cluster, or to a part of it. Baselines, configs
 * and --cluster go on accepting it. The paths of the cluster's roots count without this call. */
void discovery_add_former_name(Discovery *discovery, const char *cluster, const char *former);
/* `definition` cannot be followed: its source is another repository, or its generator needs a
 * cluster. That is reported when its file changes, and by `clusters`. Nothing that its `path`
 * members may name, with any value for their variables, is then said to be left out. */
void discovery_skip(Discovery *discovery, Node definition, const char *format, ...) PRINTF_LIKE(3);

#endif
