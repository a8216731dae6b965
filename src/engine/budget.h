/* Limits on what defaults, mutations and generated objects may add to the inputs: a few lines of
 * them can multiply without end. docs/inputs.md lists the figures. */
#ifndef ENGINE_BUDGET_H
#define ENGINE_BUDGET_H

#include "engine/request.h"

enum {
    BUDGET_VALUE_BYTES = 64,        /* what a value counts as, besides its text and its key */
    BUDGET_FREE_BYTES = 64 << 10,   /* one request may add this much, whatever others have added */
    BUDGET_OBJECT_BYTES = 16 << 20, /* and this much at most */
    BUDGET_CLUSTER_BYTES = 128 << 20, /* what all requests may add beyond their free bytes */
    BUDGET_ARENA_BYTES = 256 << 20,   /* the memory that the policies of one request may use */
};

/* The size of `value` with nothing in it shared. Counting stops soon after it passes `limit`. */
size_t budget_size(Node value, size_t limit);

/* Takes from the cluster's budget. False once that is spent. */
bool cluster_spend(Cluster *cluster, size_t bytes);

/* These are for a running stage. Where one is false, it has made the verdict unknown and stopped
 * the chain, and the stage is to add nothing more. `cause` is "its schema's defaults", or a
 * name. */

/* Whether the request's object may get `value` in place of `old`, which may be empty. */
bool request_may_add(Request *req, Node old, Node value, const char *cause);
/* Whether another policy may be run on the request. */
bool request_has_memory(Request *req);

#endif
