/* What the webhook defends on a Deployment whose release is under way. */
#include "doc/edit.h"
#include "doc/json.h"
#include "systems/kruise/decision.h"
#include "systems/kubernetes/workloads/workload.h"

#include <strings.h>

#define PARKED KRUISE_ANNOTATION("deployment-strategy")

Node parked_strategy(Arena *arena, Node deployment)
{
    const char *text = node_text_at(deployment, PARKED);
    Node parked = *text ? json_read(arena, text) : NO_NODE;
    return strcasecmp(node_text_at(parked, "/rollingStyle"), "Partition") == 0 ? parked : NO_NODE;
}

static Node pace_of(Arena *arena, Node rolling_update)
{
    Node surge = node_get(rolling_update, "/maxSurge");
    Node unavailable = node_get(rolling_update, "/maxUnavailable");
    if (!node_exists(surge) || !node_exists(unavailable))
        unavailable = node_from_text(arena, "25%");
    if (!scaled_count(surge, 100, ROUND_UP) && !scaled_count(unavailable, 100, ROUND_UP)) {
        surge = node_from_int(arena, 0);
        unavailable = node_from_int(arena, 1);
    }
    return node_put(arena, node_put(arena, NO_NODE, "maxUnavailable", unavailable), "maxSurge",
                    surge);
}

/* In the order in which the webhook writes it, since the annotation is compared as text. */
static const char *parked_text(Arena *arena, Node parked, Node rolling_update, bool pause)
{
    Node partition = node_get(parked, "/partition");
    Builder text = builder_new(arena, NO_NODE);
    builder_put(&text, "rollingStyle", node_get(parked, "/rollingStyle"));
    builder_put(&text, "rollingUpdate",
                pace_of(arena, node_exists(rolling_update) ? rolling_update
                                                           : node_get(parked, "/rollingUpdate")));
    if (pause || node_is_true(node_get(parked, "/paused")))
        builder_put(&text, "paused", node_from_bool(true));
    builder_put(&text, "partition", node_exists(partition) ? partition : node_from_int(arena, 0));
    return json_write(arena, builder_map(&text), 0);
}

static Node paused(Arena *arena, Node deployment)
{
    return node_set(arena, deployment, "/spec/paused", node_from_bool(true));
}

static Node guard_partition(Arena *arena, Node deployment, Node parked, bool is_release)
{
    Node rolling_update = node_get(deployment, "/spec/strategy/rollingUpdate");
    Node guarded = node_remove(arena, paused(arena, deployment), "/spec/strategy/rollingUpdate");
    if (node_is(node_get(guarded, "/spec/strategy/type"), "RollingUpdate"))
        guarded = node_set_text(arena, guarded, "/spec/strategy/type", "Recreate");
    if (!is_release && node_equal(guarded, deployment))
        return deployment;
    return node_set_text(arena, guarded, PARKED,
                         parked_text(arena, parked, rolling_update, is_release));
}

static Node restore(Request *req, Node deployment, const char *path)
{
    return node_set(req->arena, deployment, path,
                    node_unplaced(req->arena, node_get(req->old, path)));
}

static Node guard(Request *req, Node deployment, bool is_release)
{
    Arena *arena = req->arena;
    int release = kruise_release(req->cluster);
    Node parked = parked_strategy(arena, deployment),
         type = node_get(deployment, "/spec/strategy/type");
    if (release == 2)
        return paused(arena, deployment);
    if (node_exists(parked))
        return guard_partition(arena, deployment, parked, is_release);
    if (release >= 6 &&
        *node_text_at(deployment, KRUISE_ANNOTATION("original-deployment-strategy"))) {
        if (!node_is(type, "RollingUpdate"))
            deployment = restore(req, deployment, "/spec/strategy/type");
        return is_release ? paused(arena, deployment) : deployment;
    }
    if (node_is(type, "Recreate"))
        deployment = restore(req, deployment, "/spec/strategy");
    return paused(arena, deployment);
}

Node guard_release(Request *req, Node deployment, WebhookDecision *decision)
{
    Node guarded = guard(req, deployment, decision->is_release);
    decision->forced_pause = node_is_false(node_get(req->written, "/spec/paused")) &&
                             node_is_true(node_get(guarded, "/spec/paused"));
    decision->forced_strategy =
        node_has(req->written, "/spec/strategy") &&
        !node_equal(node_get(guarded, "/spec/strategy"), node_get(deployment, "/spec/strategy"));
    return guarded;
}
