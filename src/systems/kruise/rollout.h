/* Reads a Rollout of either API version, and finds the ones that name a workload. */
#ifndef SYSTEMS_KRUISE_ROLLOUT_H
#define SYSTEMS_KRUISE_ROLLOUT_H

#include "engine/cluster.h"
#include "systems/kruise/kruise.h"

#define ROLLOUT_KIND "Rollout.rollouts.kruise.io"
#define DEPLOYMENT_KIND "Deployment.apps"
#define CLONE_SET_KIND "CloneSet.apps.kruise.io"
#define ADVANCED_STATEFUL_SET_KIND "StatefulSet.apps.kruise.io"
#define ADVANCED_DAEMON_SET_KIND "DaemonSet.apps.kruise.io"

/* Pointers to Kruise's own annotations and labels. */
#define KRUISE_ANNOTATION(name) "/metadata/annotations/rollouts.kruise.io~1" name
#define KRUISE_LABEL(name) "/metadata/labels/rollouts.kruise.io~1" name
#define MARK KRUISE_ANNOTATION("in-progressing")
#define WORKLOAD_TYPE KRUISE_LABEL("workload-type")

typedef enum { STYLE_PARTITION, STYLE_CANARY, STYLE_BLUE_GREEN } Style;

typedef struct {
    Node reference;
    Node strategy; /* canary or blueGreen */
    Node steps, routings;
    bool alpha;
    Style asked, style; /* canary is asked for in vain on anything but a Deployment */
} Rollout;

Rollout rollout_read(Node object);
const char *style_name(Style style);
/* The group kind that a reference names; NULL where there is none or it does not parse. */
const char *reference_kind(Arena *arena, Node reference);

const char *rollout_workload_name(Node rollout);
/* Every Rollout that names the workload in any state, stored or not, by name. */
Objects rollouts_naming(Cluster *cluster, const char *kind, const char *ns, const char *name);

/* How many of `replicas` pods are new during a step. */
int64_t step_pods(const Rollout *rollout, Node step, const char *workload_kind, int64_t replicas);
bool step_awaits_approval(const Rollout *rollout, size_t index);

/* The minor number: 6 for Kruise Rollouts 0.6. */
static inline int kruise_release(const Cluster *cluster)
{
    return settings_version(cluster_settings(cluster), kruise_system.version);
}

#endif
