/* A system is a set of admission stages and controllers. The engine knows none by name. */
#ifndef ENGINE_SYSTEM_H
#define ENGINE_SYSTEM_H

#include "engine/request.h"

/* A list of group kinds. Where one is left out, every kind is meant. */
#define KINDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The API server's order. Within a phase, stages run in the order of systems and of their lists. */
typedef enum {
    PHASE_APPLY,  /* a user's manifest is merged with the stored object */
    PHASE_DECODE, /* types and defaults; runs again after each stage that changed the object */
    PHASE_MUTATE, /* built-in plugins; run again if a policy or webhook changed the object */
    PHASE_MUTATE_POLICY,
    PHASE_MUTATE_WEBHOOK,
    PHASE_VALIDATE, /* the API's own validation. From here on the object is fixed */
    PHASE_ADMIT,    /* built-in validating plugins */
    PHASE_ADMIT_POLICY,
    PHASE_ADMIT_WEBHOOK,
    PHASE_QUOTA,
    PHASE_COUNT,
} Phase;

typedef struct Stage {
    const char *name; /* the `by` of its mutations */
    Phase phase;
    const char *const *kinds;
    Operation on;
    /* One of these two. On delete, `object` is the stored one. */
    Node (*mutate)(Request *req, Node object);
    void (*validate)(Request *req, Node object);
    /* Optional: the request went through, and the store is about to change. */
    void (*commit)(Request *req, Node object);
    bool unlisted; /* its edits are defaults: no part of `mutations`, nor decoded again */
    bool certain;  /* no webhook could avert its denials */
    /* For a stage that judges pods: when an object of one of these kinds changes, the next pod of
     * each unchanged workload is tried. A new refusal is reported under `stranded`, if set.
     * A stage that mutates pods must list all that it reads: see cluster_mutation_digest. */
    const char *const *consults;
    bool (*is_affected_by)(Cluster *cluster,
                           const Object *changed); /* optional: whether it can matter */
    const char *const
        *consults_cluster_wide; /* those of them that reach beyond their own namespace */
    RuleId stranded;
} Stage;

/* The earliest step that has work always runs first. */
typedef enum {
    STEP_REACT,   /* also between the waves of an apply: generated objects, cascades, triggers */
    STEP_OPERATE, /* after the pruning: operators that keep workloads or autoscalers of their own */
    STEP_RELEASE, /* whatever decides how many pods are wanted, and when */
    STEP_PODS,
    STEP_REVIEW, /* at rest: findings about the result */
    STEP_COUNT,
} ControllerPhase;

typedef struct {
    const char *name;
    ControllerPhase step;
    const char *const *kinds;
    /* Each is optional. An object wakes a controller when a request for it goes through, even one
     * that changes nothing; after a deletion its `stored` is empty. */
    void (*reconcile)(Cluster *cluster, Object *object);
    void (*reconcile_all)(Cluster *cluster, Objects woken);
    /* Once for each namespace of the old state ("" too), when that is first looked at: submits
     * what this controller had made there. */
    void (*settle)(Cluster *before, const char *ns);
    /* Once, when everything is at rest. */
    void (*conclude)(Cluster *cluster);
} Controller;

/* What one system offers to another, such as a further kind of workload. */
typedef struct {
    const char *point;
    const void *offer;
} Extension;

/* Each list ends with a zeroed entry, and may be left out. */
typedef struct {
    const char *name;
    const VersionOption *version; /* NULL where one release is modelled */
    const Stage *const *stages;
    const Controller *const *controllers;
    const Extension *extensions;
} System;

/* Queues `object` for the controllers that want its kind, as if it had been written. */
void cluster_wake(Cluster *cluster, Object *object);
/* Every stage for a kind, in order. */
typedef VECTOR(const Stage *) Stages;
Stages cluster_stages(Cluster *cluster, const char *kind);

#endif
