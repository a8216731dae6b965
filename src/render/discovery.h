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

/* Where to start: each plain file, and each kustomize root that no other refers to, which holds an
 * object for which gitops_is_of_interest. In order of path. A root that can hold no more than
 * releases and their sources is seldom needed, so an output without objects stands in for it. */
RenderOutputs discovery_candidates(Discovery *discovery);
/* The output that `candidate` stands in for, or NULL if that is of no interest after all. Any other
 * candidate is given back. */
const RenderOutput *discovery_open(Discovery *discovery, const RenderOutput *candidate);

/* The root that gave a candidate or a release; NULL for any other output. */
const Root *discovery_root_of(const Discovery *discovery, const RenderOutput *output);

/* A release of the config that may define more. */
typedef struct {
    const char *cluster;
    const RenderOutput *output;
    bool shares_cluster; /* the config sends all candidates to its cluster too */
} ConfiguredRelease;

typedef VECTOR(ConfiguredRelease) ConfiguredReleases;

ConfiguredReleases discovery_releases(const Discovery *discovery);

/* A cluster of the config, as an ApplicationSet's generator sees it. */
typedef struct {
    const char *name, *server; /* `server` may be NULL */
    Node labels;
} NamedCluster;

typedef VECTOR(NamedCluster) NamedClusters;

NamedClusters discovery_configured_clusters(const Discovery *discovery);

/* As snapshot_find, in fetched repositories too. */
const Entry *discovery_find(Discovery *discovery, const char *path);
/* As mounts_open. */
const char *discovery_mount(Discovery *discovery, Remote remote);
/* What an edit of this HelmRelease or source does is predicted, or skipped with its own reason. */
void discovery_note_followed(Discovery *discovery, Identity id);

/* For a root whose objects may define more. Others are best left unrendered. */
const RenderOutput *discovery_render(Discovery *discovery, const Root *root);
/* Whether a file that `root` may read holds one of `gitops_markers`. */
bool discovery_may_define(Discovery *discovery, const Root *root);
/* Why `root` leads nowhere, as one does whose path or values were made from an empty value; or
 * NULL. No helm is run for a chart that can define nothing. */
const char *discovery_dead_end(Discovery *discovery, const Root *root);

/* The first use of a name makes the cluster. A root may be in several. `root` is not copied. */
void discovery_add(Discovery *discovery, const char *cluster, const Root *root);
/* A dead end that is left out of its cluster. It is an error only in the change that breaks it. */
void discovery_add_dead_end(Discovery *discovery, const char *cluster, const Root *root);
/* A candidate that starts the cluster, and so is applied to it by hand. */
void discovery_add_seed(Discovery *discovery, const char *cluster, const RenderOutput *candidate);
/* `former_names` are those that release 0.1.0 gave to the cluster, or to parts of it, besides the
 * paths of its roots. `guessed_labels` is a map where no file says that the cluster exists. */
void discovery_describe(Discovery *discovery, const char *cluster, Strings former_names,
                        Node guessed_labels);
/* Flux substitutes variables here, so a root that nothing is known to apply may hold some. */
void discovery_expect_variables(Discovery *discovery);

/* `definition` cannot be followed: its source is another repository, or its generator needs a
 * service. That is reported when the file changes, and by `clusters`. Nothing that its `path`
 * members may name, with any value for their variables, is then said to be left out. */
void discovery_skip(Discovery *discovery, Node definition, Skipped skipped);

#endif
