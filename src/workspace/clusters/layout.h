/* The clusters of a state, and which roots and plain files each is sent. */
#ifndef WORKSPACE_CLUSTERS_LAYOUT_H
#define WORKSPACE_CLUSTERS_LAYOUT_H

#include "workspace/index/state.h"

#define DEFAULT_CLUSTER "default"

typedef enum {
    CLUSTER_DECLARED,  /* by the config, Flux or Argo CD */
    CLUSTER_ROOT,      /* a kustomize root or a chart that stands alone */
    CLUSTER_DIRECTORY, /* of plain files whose identities repeat elsewhere */
    CLUSTER_REST,      /* all plain files, where none repeat */
} ClusterKind;

typedef VECTOR(const Root *) Roots;

typedef struct {
    const char *cluster;
    const Root *root;
} DefinedRoot;

typedef VECTOR(DefinedRoot) DefinedRoots;

/* One cluster. */
typedef struct {
    const char *name;
    ClusterKind kind;
    /* False for a root or directory that the config, or the repository's Flux or Argo CD objects,
     * leave out for certain. */
    bool applied;
    bool wanted;         /* --cluster names it, or is not given */
    Node guessed_labels; /* a map, where no file says that the cluster exists */
    Roots roots;
    Strings former_names; /* that release 0.1.0 gave to it, or to parts of it */
    Strings plain_paths;  /* where its plain files are, for people */
    bool shares;          /* it is sent the plain files that lie in no cluster's directory */
} ClusterSources;

typedef VECTOR(ClusterSources *) ClusterList;

/* Zeroed, they leave everything to discovery. */
typedef struct {
    const char *configured_at; /* where the paths of the selection's clusters start; NULL: unused */
    bool partial;          /* the state knows some of the files only, and roots may read others */
    bool literal;          /* Flux and Argo CD objects define nothing */
    bool lists_left_out;   /* what the config's clusters leave out makes further, unapplied ones */
    const char *only_name; /* everything is one cluster of this name */
    const char *only_root; /* this kustomization is all there is */
} LayoutRules;

typedef struct {
    Arena *arena;
    uint64_t serial;
    ClusterList clusters; /* by name */
    Map by_name;
    Map owners; /* from a path to the `ClusterList *` of the plain files there; the deepest
                 * counts */
    ClusterList sharing;
    Map followed;           /* the set of HelmReleases and sources whose edits are accounted for */
    SkippedList skipped;    /* definitions that lead nowhere */
    DefinedRoots dead_ends; /* see discovery_add_dead_end */
    bool has_roots, has_definitions, has_wanted;
    bool is_configured; /* the config lists the paths of the clusters */
} Layout;

/* Lives in `arena`, and borrows from the state as it is now. */
const Layout *layout_new(Arena *arena, State *state, const LayoutRules *rules);
const ClusterList *layout_owners(const Layout *layout, SourceFile *file, Arena *scratch);
bool layout_sends(const Layout *layout, const ClusterSources *sources, SourceFile *file,
                  Arena *scratch);

#endif
