/* Argo CD's definitions. */
#ifndef RENDER_ARGOCD_ARGO_H
#define RENDER_ARGOCD_ARGO_H

#include "render/gitops/survey.h"

/* Argo CD's name and address for the cluster that it runs in. */
#define IN_CLUSTER "in-cluster"
#define IN_CLUSTER_SERVER "https://kubernetes.default.svc"

/* argo.c */

/* The sources of an Application. */
Nodes argo_sources(Arena *arena, Node application);
/* The directories here that its sources name; none for anything but an Application. */
Strings argo_claims(Survey *survey, const DiscoveredObject *definition);
/* Nothing says which URL is this repository's. It is one whose paths are found here, so every
 * definition is weighed before it is followed. */
void argo_weigh(Survey *survey, const DiscoveredObject *definition);
void argo_follow(Survey *survey, const DiscoveredObject *definition);
/* The name of the cluster that an Application is sent to; NULL for the one that it is in. */
const char *argo_destination_name(Arena *arena, Node application);

/* application_set.c */
void application_set_follow(Survey *survey, const DiscoveredObject *definition);

/* argo_entry.c: the cluster that each Argo CD runs in. */
typedef struct {
    bool several; /* then each directory of Applications has its own */
    bool any;
    const char *home; /* of the only one, where its Applications give that a name */
} ArgoInstances;

ArgoInstances argo_instances(Survey *survey, EntryCandidates candidates);
/* Whether it is needed for, or leads to, further Applications. */
bool argo_makes_applications(Survey *survey, const EntryCandidate *candidate);
void argo_start(Survey *survey, const ArgoInstances *instances, const EntryCandidate *candidate);

/* destinations.c: joins the clusters that cluster Secrets show to be one. */
void argo_join_clusters(Survey *survey);

/* argo_render.c: what argo_render takes as a root's settings. */
typedef struct {
    const char *application; /* its name */
    Node source;
    Node refs;               /* see argo_value_file */
    Node destination_ns;     /* as written */
    Node namespace_metadata; /* of the Namespace that it makes and manages; else empty */
    Node keeps_replicas; /* the entries of ignoreDifferences that keep a sync from sending them */
    unsigned apply;      /* the Application's flags, which an object's own options override */
} ArgoSettings;

void argo_render(RenderJob *job, const Root *root);
/* Which tool renders a source. `directory` is NULL where there is none. */
typedef enum { ARGO_DIRECTORY, ARGO_KUSTOMIZE, ARGO_HELM } ArgoTool;
ArgoTool argo_tool(const Entry *directory, Node source);
/* Whether it names a repository of charts, and no directory. */
bool argo_source_is_packaged(Node source);
/* Whether what a source gives may depend on the name of its Application. */
bool argo_source_uses_name(const Entry *directory, Node source);
/* `text` with Argo CD's build variables, such as $ARGOCD_APP_NAME, replaced. */
Node argo_substitute(Arena *arena, const ArgoSettings *settings, Node text);

/* argo_kustomize.c and argo_directory.c: the objects of a source of each type. */
Nodes argo_kustomize_objects(RenderJob *job, const ArgoSettings *settings, const Entry *directory);
Nodes argo_directory_objects(RenderJob *job, const ArgoSettings *settings, const Entry *directory);

#endif
