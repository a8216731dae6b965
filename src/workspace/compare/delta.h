/* The manifests that come and go in each cluster, from which its edits are made. Private to this
 * folder. */
#ifndef WORKSPACE_COMPARE_DELTA_H
#define WORKSPACE_COMPARE_DELTA_H

#include "workspace/compare/compare.h"

typedef struct Delta Delta;

/* A manifest of a changed root or file, as it was. */
typedef struct {
    const Manifest *manifest;
    Delta *delta;
    bool selected;          /* the PATHs affect it */
    bool tentative;         /* its files are still there, and only regrouped: it is never deleted */
    bool held;              /* what should have taken its place could not be read */
    bool unit_gone;         /* its file or root has no successor */
    bool from_root;         /* and not from a plain file */
    bool shared;            /* that file was sent to other clusters too */
    const char *owner_file; /* of the Flux or Argo CD object that applied it and is gone */
    bool taken;             /* it lives on in an arrival */
    bool stayed_put;        /* and that is in the same file */
} OldManifest;

/* The same, as it is. */
typedef struct {
    const Manifest *manifest, *before;
    bool selected;
    bool by_input;   /* selected only because its root reads a file among the PATHs */
    bool tentative;  /* its file has not changed: it is never created */
    bool superseded; /* by a later one of its identity */
} NewManifest;

struct Delta {
    const char *name;
    const ClusterSources *before, *after; /* either may be NULL */
    VECTOR(OldManifest) old_manifests;
    VECTOR(NewManifest) new_manifests;
    Map changed_roots; /* the set of their names */
    Map *steady;       /* the manifests of the other roots by identity, once asked for */
};

typedef struct {
    Arena *arena;
    const Transition *transition;
    Reading *reading;
    VECTOR(Delta *) deltas;
    Map by_name;
    Map said;            /* findings, skips and assumptions, so that each is made once */
    Map read;            /* the set of paths that changed roots read */
    DirtyPaths selected; /* by the changes within the PATHs */
    RenderOutputs gaps_gone, gaps_come; /* incomplete, and without a successor or a predecessor */
    bool gave_up;                       /* a changed root is incomplete */
    bool damaged;                       /* a changed file or root is broken */
    bool newly_damaged;                 /* a new one is incomplete, and may be an old one moved */
} Comparer;

/* gather.c */
void gather_deltas(Comparer *comparer);

/* pairing.c: sets `before` in arrivals and `taken` in departures. */
void pair_deltas(Comparer *comparer);
/* The manifest of this identity in a file or root of the cluster that has not changed, or NULL. */
const Manifest *steady_manifest(Comparer *comparer, Delta *delta, const Manifest *like);

/* remarks.c. `cluster` may be NULL for what belongs to none. */
bool wants_cluster(const Comparer *comparer, const char *cluster);
void remark_finding(Comparer *comparer, const char *cluster, const Finding *finding);
void remark_skip(Comparer *comparer, Skipped skipped);
void remark_output(Comparer *comparer, const char *cluster, const RenderOutput *output);
void remark_assumption(Comparer *comparer, const char *format, ...) PRINTF_LIKE(2);

/* inventory.c. NULL where the cluster has no edit. */
Inventory *inventory_of(Comparer *comparer, Delta *delta);

#endif
