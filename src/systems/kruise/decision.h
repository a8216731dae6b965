/* How one update of a workload got through the Rollouts webhook. */
#ifndef SYSTEMS_KRUISE_DECISION_H
#define SYSTEMS_KRUISE_DECISION_H

#include "engine/request.h"
#include "systems/kruise/rollout.h"

typedef enum {
    BYPASS_NONE,
    BYPASS_UNSUPPORTED_KIND,
    BYPASS_ROLLOUT_DENIED,
    BYPASS_DELETING,
    BYPASS_DISABLED,
    BYPASS_EMPTY_STRATEGY,
    BYPASS_UNLABELLED,
    BYPASS_ZERO_REPLICAS,
    BYPASS_RECREATE,
    BYPASS_ON_DELETE,
    BYPASS_NO_TEMPLATE,
    BYPASS_ROLLOUT_ID,
    BYPASS_NO_REPLICA_SET,
    BYPASS_MULTIPLE_REVISIONS,
} Bypass;

typedef struct {
    enum { UNTOUCHED, GATED, IN_PROGRESS } state;
    const Object *rollout; /* the matching one, else one that names the workload, else NULL */
    Node rollout_state;    /* as the webhook saw it; the change may prune it afterwards */
    Bypass bypass;         /* why a new template would go, or goes, past the Rollout */
    bool template_changed, is_release;
    bool forced_pause, forced_strategy;
} WebhookDecision;

/* Zeroed for a workload that the webhook has not seen. */
WebhookDecision *decision_of(Cluster *cluster, const Object *workload);
WebhookDecision webhook_decide(Request *req, const Object *workload, Node object);

/* Whether an object carries the in-progress mark. */
bool is_marked(const Cluster *cluster, Node object);
/* The ReplicaSets of a Deployment that have replicas, as far as they are given. */
Objects running_replica_sets(Cluster *cluster, const Object *deployment);
/* Where the webhook holds a workload other than a Deployment back. */
const char *partition_path(const char *kind);
bool partition_was_lowered(const Object *workload);

/* The patch for a Deployment that is in a release already. */
Node guard_release(Request *req, Node deployment, WebhookDecision *decision);
/* The strategy that a partition release keeps in an annotation; empty for other releases. */
Node parked_strategy(Arena *arena, Node deployment);

/* Reports a workload that goes past its Rollout, for `passage->bypass`. */
void report_bypass(Cluster *cluster, const Object *workload, const WebhookDecision *decision);

#endif
