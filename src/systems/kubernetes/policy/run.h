/* A policy's body at work on one request. Nothing here reports: callers word the rulings. */
#ifndef SYSTEMS_KUBERNETES_POLICY_RUN_H
#define SYSTEMS_KUBERNETES_POLICY_RUN_H

#include "engine/request.h"
#include "systems/kubernetes/policy/body.h"

typedef enum {
    RULING_PASS,
    RULING_SKIP, /* a match condition is false */
    RULING_FAIL,
    RULING_ERROR,
    RULING_UNKNOWN,
} RulingKind;

/* Lives in the request's arena. */
typedef struct {
    RulingKind kind;
    /* FAIL: the policy's words, or else the expression. ERROR: the cause. UNKNOWN: what it
     * needs. */
    const char *message;
    Node clause; /* the expression that decided */
    Node at;     /* the value of the object that it read last */
    bool at_limit;
} Ruling;

typedef VECTOR(Ruling) Rulings;

/* The caller sets the first group and zeroes the rest. `cel.context` points back at it. */
typedef struct {
    PolicyBody *body;
    Request *req;
    Node object; /* on delete, the stored one. policy_mutate replaces it */
    Node params;
    CelValue guest;
    void *host;           /* for the dialect's functions */
    bool replaces_atomic; /* a mutation may set a list or map that cannot be merged */

    CelRun cel;
} PolicyRun;

/* Each of these looks at the match conditions first. Where those are unknown, it still tries the
 * rest, and is unknown only if that would have made a difference. */

/* The conditions alone. */
Ruling policy_match(PolicyRun *run);
/* What is to be said: a ruling for each validation that does not pass, or one on the conditions. */
Rulings policy_validate(PolicyRun *run);
/* `run->object` gets the mutations that do not fail. The ruling is on the first that does. */
Ruling policy_mutate(PolicyRun *run);
Ruling policy_act(PolicyRun *run);

#endif
