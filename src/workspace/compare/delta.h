/* The steps of a comparison, and what they pass on. Private to this folder. */
#ifndef WORKSPACE_COMPARE_DELTA_H
#define WORKSPACE_COMPARE_DELTA_H

#include "workspace/compare/compare.h"
#include <pthread.h>

typedef struct Delta Delta;

/* A plain file, or one cluster's root, that the change reaches. */
typedef struct {
    Rendered *before, *after; /* either may be NULL */
    const Root *root;         /* the new one, else the old; NULL for a plain file */
    const Root *old_root;     /* or NULL */
    bool redefined;           /* the root is new, gone, or has other settings */
    bool selected;            /* the PATHs affect it */
    bool by_input;            /* it is selected only for reading a file among the PATHs */
    bool tentative;           /* it is only regrouped, so its objects are not created or deleted */
    bool shared;              /* the old file was sent to several clusters */
    bool applied, wanted;     /* a cluster that is sent it is applied; is the one of --cluster */
    const char *owner_file;   /* of the Flux or Argo CD object that applied it and is gone */
    VECTOR(ManifestEdit) edits;
} Unit;

typedef VECTOR(Unit *) Units;

/* A manifest of a unit in the old state. */
typedef struct {
    const Manifest *manifest;
    Delta *delta;
    Unit *unit;
    bool taken;      /* a new manifest succeeds it */
    bool stayed_put; /* that successor is in the same file */
} OldManifest;

/* A manifest of a unit in the new state. */
typedef struct {
    const Manifest *manifest, *before;
    Unit *unit;
    bool selected;    /* the PATHs affect it or the manifest that it succeeds */
    bool reinstalled; /* its release is uninstalled first */
    bool superseded;  /* by a later manifest of its identity */
} NewManifest;

/* The manifests that come and go in one cluster. */
struct Delta {
    const char *name;
    const ClusterSources *before, *after; /* either may be NULL */
    VECTOR(OldManifest) old_manifests;
    VECTOR(NewManifest) new_manifests;
    Map changed_roots; /* from the name of each to its new render */
    Map *steady;       /* the manifests of the other roots by identity, once asked for */
};

/* A changed file, and the units that it reaches. */
typedef struct {
    EntryChange change;
    Units readers;
    Units defined; /* the roots whose settings may come from it */
} FileUse;

struct Comparer {
    Arena *arena;
    const Transition *transition;
    Reading *reading;
    pthread_mutex_t lock; /* held while an inventory answers, which may read and parse */
    Units units;
    VECTOR(Delta *) deltas;
    Map by_name;
    VECTOR(FileUse *) uses;
    Map schemas;         /* see repository_schemas.c */
    Map anchors;         /* see anchors.c */
    Map said;            /* findings, skips and assumptions, so that each is made once */
    Map edited_files;    /* the set of files in which an edited object is, or was, written */
    DirtyPaths selected; /* by the changes within the PATHs */
    bool has_unparsed;   /* some manifests are */
    bool needs_parsing;  /* one of those has a duplicate, with which it must be compared */
    bool gave_up;        /* a changed root is incomplete, or has a new hole */
    bool damaged;        /* a changed file or root is broken */
    bool newly_damaged;  /* a new file or root is incomplete, and may be an old one that moved */
};

/* Whether the new state was reached from the old one, so that the changed files are known. */
static inline bool is_continuous(const Comparer *comparer)
{
    return comparer->transition->advance->former != NULL;
}

static inline const Entry *changed_entry(EntryChange change)
{
    return change.after ? change.after : change.before;
}

/* None for NULL. */
static inline Holes holes_of(const Rendered *rendered)
{
    return rendered ? rendered->output.holes : (Holes){0};
}

/* gather.c */
void gather_deltas(Comparer *comparer);
bool is_selected(const Comparer *comparer, const char *path);
/* For the render of a root in the old state, and in the new. */
RenderRequest request_before(const Comparer *comparer, const Root *root);
RenderRequest request_after(const Comparer *comparer, const Root *root);

/* unparsed.c */
bool stays_unparsed(const Comparer *comparer, const SourceFile *file);
Rendered *unparsed_render(Comparer *comparer, const SourceFile *file);

/* anchors.c: what comparer_place needs. */
void anchors_add_unit(Comparer *comparer, const char *cluster, const Unit *unit);
void anchors_add_unchanged(Comparer *comparer, const char *cluster, const Rendered *rendered);
/* The anchor of `rendered`, which may be NULL, that stands for the same as `like`; or NULL. */
const ChartAnchor *anchor_like(const Rendered *rendered, const ChartAnchor *like);

/* charts.c: warns of values that a chart does not read, and of edits that Flux does not pick up. */
void report_chart_edits(Comparer *comparer);

/* remotes.c: has every root of both states ask for its remotes. */
void ask_for_remotes(Comparer *comparer);

/* gaps.c: what failed renders and holes mean for a comparison. */
/* Reports the findings and skips that the change brings to `unit` in `cluster`. */
void gaps_report(Comparer *comparer, const char *cluster, const Unit *unit);
/* Sets `gave_up`, `damaged` and `newly_damaged`. */
void gaps_assess(Comparer *comparer);
/* A hole of `output` that `other`, which may be NULL, does not have; else NULL. */
const Hole *hole_not_in(const Rendered *output, const Rendered *other);
/* Whether objects that `unit` no longer gives may still be in what it cannot render. */
bool unit_may_hide_objects(const Unit *unit);

/* pairing.c: sets `before` in the new manifests and `taken` in the old. */
void pair_deltas(Comparer *comparer);
/* The manifest of this identity in a file or root of the cluster that has not changed, or NULL. */
const Manifest *steady_manifest(Comparer *comparer, Delta *delta, const Manifest *like);

/* remarks.c. `cluster` may be NULL for what belongs to none. */
bool wants_cluster(const Comparer *comparer, const char *cluster);
void remark_finding(Comparer *comparer, const char *cluster, const Finding *finding);
/* Counts a finding that the old state had too. */
void remark_preexisting(Comparer *comparer, const Finding *finding);
void remark_skip(Comparer *comparer, Skipped skipped);
void remark_output(Comparer *comparer, const char *cluster, const RenderOutput *output);
void remark_assumption(Comparer *comparer, const char *format, ...) PRINTF_LIKE(2);

/* inventory.c. NULL where the cluster has no edit. */
Inventory *inventory_of(Comparer *comparer, Delta *delta);
/* Whether test data in this cluster is only that: no config, definition or PATH names it. */
bool may_hold_tests(const Comparer *comparer, const ClusterSources *sources);
/* Whether its applier deletes the object, if nothing takes its place. */
bool is_pruned(const OldManifest *removed);
/* Whether a value of `node` is written in one of `paths`. */
bool is_written_within(Node node, Strings paths);

/* file_uses.c: fills `uses`, and reports the holes and skipped definitions that they reach. */
void find_file_uses(Comparer *comparer);
/* Whether the documents of the file differ, as they do not where only a comment was edited. */
bool changes_data(const Comparer *comparer, EntryChange change);
/* A hole of `unit` whose objects the change of this file may alter, or NULL. */
const Hole *hole_fed_by(const Comparer *comparer, const Unit *unit, EntryChange change);

/* ownership.c: objects that one Flux or Argo CD object lets go of while another applies them. */
/* Where a HelmRelease gets another release name or namespace, its objects are made anew. */
void mark_reinstalled(Comparer *comparer, Delta *delta);
/* Argo CD also obeys Replace=true on the stored object, in the sync that removes it. */
void mark_replaced_once_more(Comparer *comparer, Delta *delta);
void report_new_owners(Comparer *comparer, const Delta *delta);
/* `twin` is the same object in a root that has not changed. */
void report_shared_owner(Comparer *comparer, const OldManifest *removed, const Manifest *twin);

/* unread_defaults.c: for an edited file that leaves every render as it was. */
void report_unread_defaults(Comparer *comparer, const FileUse *use);

/* unmatched.c */
void report_unmatched(Comparer *comparer);

/* unreached.c: the findings about edits that reach no cluster. */
void report_unreached(Comparer *comparer);
/* Whether `file`, which may be NULL, holds a Kubernetes object. */
bool holds_an_object(Arena *arena, const Entry *file);

#endif
