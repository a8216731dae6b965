/* The engine's own view of one prediction. Private to this folder. */
#ifndef ENGINE_RUN_H
#define ENGINE_RUN_H

#include "base/map.h"
#include "engine/parts.h"
#include "engine/system.h"
#include "kube/inventory.h"

typedef struct Memory Memory;

/* An Object is always the start of an StoreEntry. */
typedef struct {
    Object object;
    const Manifest *old_source; /* where `old_manifest` is from, or NULL */
    const char *rewritten_by;   /* see Manifest; it holds for what controllers make of it too */
    Memory *memories;
    uint64_t queued; /* a bit for each controller */
    uint32_t effect; /* its place among the effects + 1, or 0 */
    enum { UNREAD, DECODED, SETTLED } progress;
    bool removed;
    bool is_of_unnamed_release; /* see APPLY_UNNAMED_RELEASE */
} StoreEntry;

typedef struct {
    const Controller *controller;
    Objects woken;
} Queue;

/* What applies to one kind. */
typedef struct {
    Stages stages;
    uint64_t controllers; /* a bit for each queue */
    size_t wave, rank;    /* its place in the order of an apply */
} Route;

/* An inventory's edits and live objects, indexed once for all parts. */
typedef struct {
    Map by_namespace; /* to GivenManifests */
    Map by_kind;      /* to Manifests: one for each edit, then the live objects */
    Map live_by_kind; /* to Manifests */
    Map by_directory; /* to Manifests: one for each edit */
    Map edited_kinds; /* a set */
} GivenIndex;

typedef struct {
    Manifests old, live;
} GivenManifests;

/* What the old state and the new one share. */
typedef struct {
    Arena *arena;
    const System *const *systems;
    const Settings *settings;
    Inventory *inventory;
    Prediction *prediction;
    const GivenIndex *given;
    Part *part; /* NULL where the change is predicted whole */
    Map routes, offers, said;
    Map parsed_files; /* to Manifests: see parse.c */
    struct {
        const Manifests *unparsed;
        Manifests parsed;
    } recent_file;
    VECTOR(Queue) queues;
    VECTOR(Arena *) spare_arenas;
    Objects edits;
    Strings namespaces;
    Map read_namespaces; /* the set of Namespace objects that were asked for by name */
    bool has_all_namespaces;
    const char *settling_ns; /* of the old state, whose controllers are making what they had made */
} EngineRun;

struct Cluster {
    EngineRun *run;
    Cluster *before;
    Map spaces;
    MapEntry recent[2]; /* look-ups go back and forth between one namespace and "" */
    Memory *memories;
    size_t spent;   /* see budget.h */
    bool met_limit; /* something was left undone at a limit of budget.h */
};

static inline StoreEntry *entry_of(const Object *object)
{
    return (StoreEntry *)object;
}

/* The old state is the same in every part, so far as part_settles allows. */
static inline Part *part_of(const Cluster *cluster)
{
    return cluster->before == cluster ? NULL : cluster->run->part;
}

static inline bool cluster_is_old(const Cluster *cluster)
{
    return cluster->before == cluster;
}

/* store.c */
/* The settled entry of `id`, made if nothing names it yet. Borrows the texts of `id`. */
StoreEntry *store_entry(Cluster *cluster, Identity id);
/* The same without settling it. */
StoreEntry *store_place(Cluster *cluster, Identity id);
/* An empty `stored` deletes. */
void store_write(Cluster *cluster, StoreEntry *entry, Node stored);

/* Every object of one kind in one namespace, and each again whenever it is written. */
typedef struct {
    Objects written;
    Map indexes; /* by path: see index.c */
} WriteLog;

/* It is kept from the first call on. NULL while nothing names such an object. */
WriteLog *store_log(Cluster *cluster, const char *kind, const char *ns);

/* settle.c: the two halves of making an old manifest or a live object the stored one. */
Node settle_decoded(Cluster *before, const Object *object, bool *readable);
Node settle_mutated(Cluster *before, const Object *object);

/* carry.c: that of the object's old manifest, where it may be used; else NULL. */
DecodeCache *carry_decode_cache(const Cluster *cluster, const Object *object);

/* parse.c. Where a manifest cannot be parsed here, the part's results will be dropped: the first
 * then gives NULL, and the second only some. */
const Manifest *parse_manifest(EngineRun *run, const Manifest *manifest);
Manifests parse_manifests(EngineRun *run, Manifests manifests);

/* search.c */
GivenIndex given_index(Arena *arena, const Inventory *inventory);

/* memory.c */
void memory_forget_caches(StoreEntry *entry);

/* routes.c */
const Route *route_of(EngineRun *run, const char *kind);

/* controllers.c */
void controllers_open(EngineRun *run);
/* Runs the steps up to `last` until they have no work. */
void controllers_run(Cluster *cluster, ControllerPhase last);
void controllers_conclude(Cluster *cluster);

/* journal.c */
void journal_add_finding(Cluster *cluster, Identity about, Finding *finding);

/* losses.c: reports the changes and effects from these on that lose data. */
void losses_report(Cluster *cluster, size_t first_change, size_t first_effect);

/* blame.c: moves each finding from `first` on to the one of its causes that the change edited. */
void blame_edits(Cluster *cluster, size_t first);

#endif
