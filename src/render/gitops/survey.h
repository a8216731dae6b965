/* The walk from the objects that start a cluster to the roots that they apply, which may define
 * more. */
#ifndef RENDER_GITOPS_SURVEY_H
#define RENDER_GITOPS_SURVEY_H

#include "base/map.h"
#include "render/discovery.h"

/* A cluster, and what is known to be in it. */
typedef struct DiscoveredCluster {
    const char *name;
    Map objects, kinds; /* see discovered_find and discovered_list */
    Map source_tops;    /* from a Flux source to the directory that it is made of */
    Strings former_names;
    struct DiscoveredCluster *same_as; /* where it turns out to be known by another name */
    Node guessed_labels;               /* a map, for one that only an ApplicationSet suggests */
} DiscoveredCluster;

/* An object that was rendered for a cluster. */
typedef struct DiscoveredObject {
    Node object;
    Identity id;
    const RenderOutput *output;
    DiscoveredCluster *cluster;
    const struct DiscoveredObject *parent; /* the definition that applies it, or NULL */
    const Root *root;                      /* that a Flux Kustomization turned out to define */
    Strings inputs;                        /* the files that a generator made it from */
    unsigned apply;                        /* the APPLY_ flags of its manifest */
    bool is_implied; /* it is in no file: the layout suggests it, or it is for a cluster that is
                        guessed */
    bool visited;
} DiscoveredObject;

typedef VECTOR(DiscoveredObject *) DiscoveredObjects;

/* A plain file, or a root that no other uses, at which a cluster may start. */
typedef struct {
    const RenderOutput *output;
    const char *directory;
    const char *name;         /* of a root; else the directory */
    bool has_releases;        /* or their sources; presumed until it is opened */
    bool has_flux, has_argo;  /* definitions of each */
    bool is_claimed;          /* a definition in another candidate names a directory around it */
    bool is_claimed_by_guess; /* all that do are made from the defaults of a chart: see Root */
} EntryCandidate;

typedef VECTOR(EntryCandidate) EntryCandidates;

typedef struct {
    DiscoveredCluster *cluster;
    const Root *root; /* one of these two */
    const RenderOutput *seed;
    const RenderOutput *opened; /* the render of `root`, where it was searched for definitions */
    bool is_dead_end;           /* see discovery_add_dead_end */
} RootPlacement;

typedef struct {
    Arena *arena;
    Discovery *discovery;
    Snapshot *snapshot;
    Map clusters;
    VECTOR(RootPlacement *) placements;
    Map by_root_name, by_root_path; /* to a RootPlacement */
    Map places;                     /* of the definitions that some root applies */
    Map repositories;               /* by URL, the evidence of whether it is this one */
    Map git_sources;                /* by URL and ref, the FluxPlace of its top */
    Map destinations;               /* by cluster, what its Argo CD can deploy to */
    Strings flux_entries;           /* the directories that Flux is known to start from */
    DiscoveredObjects definitions;
} Survey;

DiscoveredCluster *survey_cluster(Survey *survey, const char *name);

/* Records an object. A definition is queued. */
void survey_record(Survey *survey, DiscoveredObject discovered);
/* To be called before releases or sources are taken from a candidate, which may not be rendered
 * yet. False if it turns out to be no candidate. */
bool survey_open_candidate(Survey *survey, EntryCandidate *candidate);
/* The candidate is applied to the cluster by hand, unless a root turns out to apply it. */
void survey_add_seed(Survey *survey, DiscoveredCluster *cluster, const EntryCandidate *candidate);
/* The same, and records those of its objects that no root has given. */
void survey_start(Survey *survey, DiscoveredCluster *cluster, const EntryCandidate *candidate);

/* Whether a candidate is a chart that nothing installs, with its defaults alone. */
bool survey_is_guess(const Survey *survey, const RenderOutput *candidate);

/* A root of `definition`, which still needs its name and digest. */
Root *survey_root(Survey *survey, const DiscoveredObject *definition, const char *path,
                  void (*render)(RenderJob *, const Root *), const void *settings);
/* Adds `root` to the cluster, unless one of its name is there, and records what it may define. */
void survey_add(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                const Root *root);
/* Records what `root`, which was added, holds, whether or not it defines anything. */
void survey_open(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                 const Root *root);
/* See discovery_skip. */
void survey_skip(Survey *survey, const DiscoveredObject *definition, const char *format, ...)
    PRINTF_LIKE(3);
/* Whether a root applies the definition that is written where this one is. */
bool survey_has_reached(const Survey *survey, Node definition);

/* A definition, or an object that definitions refer to, that was recorded; or NULL. */
DiscoveredObject *discovered_find(Arena *arena, const DiscoveredCluster *cluster, const char *kind,
                                  const char *ns, const char *name);
/* All of one kind, named without its group. `cluster` may be NULL. */
DiscoveredObjects discovered_list(const DiscoveredCluster *cluster, const char *kind);

bool is_flux_kustomization(Identity id);
bool is_application(Identity id);
bool is_application_set(Identity id);
bool is_helm_release(Identity id);
/* Whether a cluster may start at it, as it does not at a HelmRelease. */
bool is_definition(Identity id);
bool is_cluster_secret(Node object);
/* The `sync` of a FluxInstance, or of a release of its chart; empty for other objects. */
Node flux_instance_sync(const Manifest *manifest);

/* What a definition applies outlives it if the definition itself is never pruned. */
unsigned survey_inherited_flags(const DiscoveredObject *definition);
/* Where it is written, as reports name it. */
const char *definition_file(const DiscoveredObject *definition);
/* The directory at a definition's path; NULL where there is none. */
const Entry *survey_directory(const Survey *survey, const char *path);
/* A path as definitions give it, made clean. A leading slash means nothing. */
const char *definition_path(Arena *arena, const char *path);
/* Equal for the ways to spell one repository: https or ssh, with or without ".git". */
const char *repository_key(Arena *arena, const char *url);

#endif
