/* The walk from the objects that start a cluster to the roots that they apply, which may define
 * more. */
#ifndef RENDER_GITOPS_SURVEY_H
#define RENDER_GITOPS_SURVEY_H

#include "base/map.h"
#include "render/discovery.h"

/* A cluster, and what is known to be in it. */
typedef struct {
    const char *name;
    Map objects; /* see discovered_find */
} DiscoveredCluster;

/* An object that was rendered for a site. */
typedef struct DiscoveredObject {
    Node object;
    Identity id;
    const RenderOutput *output;
    DiscoveredCluster *cluster;
    const struct DiscoveredObject *parent; /* the definition that applies it, or NULL */
    const Root *root;                      /* that a Flux Kustomization turned out to define */
    unsigned apply;                        /* the APPLY_ flags of its manifest */
    bool visited;
} DiscoveredObject;

typedef struct {
    Arena *arena;
    Discovery *discovery;
    Snapshot *snapshot;
    Map clusters, root_names;
    Map places;       /* of the definitions that some root applies */
    Map repositories; /* by URL, the evidence of whether it is this one */
    VECTOR(DiscoveredObject *) definitions;
    size_t next; /* the first definition that is yet to be followed */
} Survey;

DiscoveredCluster *survey_cluster(Survey *survey, const char *name);
/* Records an object. A definition is queued. */
void survey_record(Survey *survey, DiscoveredObject discovered);
/* Adds `root` to the cluster, unless one of its name is there, and sights what it may define. */
void survey_add(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                const Root *root);
/* Sights what `root` holds, whether or not it defines anything. */
void survey_open(Survey *survey, DiscoveredCluster *cluster, const DiscoveredObject *definition,
                 const Root *root);
/* Whether a root applies the definition that is written where this one is. */
bool survey_has_reached(const Survey *survey, Node definition);

/* A definition, ConfigMap, Secret or Flux source that was sighted, or NULL. */
DiscoveredObject *discovered_find(Arena *arena, const DiscoveredCluster *cluster, const char *kind,
                                  const char *ns, const char *name);

bool is_flux_kustomization(Identity id);
bool is_application(Identity id);
bool is_application_set(Identity id);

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
