/* A Rollout as its controller reads it. */
#ifndef SYSTEMS_ARGO_ROLLOUT_H
#define SYSTEMS_ARGO_ROLLOUT_H

#include "engine/cluster.h"

#define ARGO_ROLLOUT "Rollout.argoproj.io"
#define ARGO_CONTROLLER "argo-rollouts"
#define ARGO_HASH_LABEL "rollouts-pod-template-hash"

/* The group kind that `workloadRef` names; NULL where the controller cannot read that kind. */
const char *argo_referenced_kind(Arena *arena, Node rollout);
/* The stored object that `workloadRef` names, or NULL. */
Object *argo_referenced(Cluster *cluster, const Object *rollout, Node state);
/* The pod template with its defaults: its own, or that of the referenced object. */
Node argo_template(Cluster *cluster, const Object *rollout);

/* spec.strategy.canary and what lies below it; empty for blue-green. */
Node argo_canary(Node rollout);
Node argo_routing(Node rollout);
Node argo_blue_green(Node rollout);
/* The weight of all traffic. */
int64_t argo_full_weight(Node rollout);
/* The Services that it names. */
Nodes argo_services(Arena *arena, Node rollout);
/* The names under `one`, or else in the list `several`, of a router. */
Nodes argo_one_or_several(Arena *arena, Node router, const char *one, const char *several);

#endif
