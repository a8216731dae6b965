/* The mutating webhook of Kruise Rollouts: it holds a release back, and marks the workload. */
#include "doc/edit.h"
#include "doc/json.h"
#include "generated/catalogue/rollout.h"
#include "systems/kruise/decision.h"
#include "systems/kruise/parts.h"

static bool is_older(Node a, Node b)
{
    static const char revision[] = "/metadata/annotations/deployment.kubernetes.io~1revision";
    int64_t first, second;
    if (text_to_int(node_text_at(a, revision), &first) &&
        text_to_int(node_text_at(b, revision), &second) && first != second)
        return first < second;
    return strcmp(node_text_at(a, "/metadata/creationTimestamp"),
                  node_text_at(b, "/metadata/creationTimestamp")) < 0;
}

static Node stable_hash(Cluster *cluster, const Object *deployment, Node template)
{
    Node stable = NO_NODE;
    EACH (set, running_replica_sets(cluster, deployment))
        if (!templates_equal(node_get(set->stored, "/spec/template"), template) &&
            (!node_exists(stable) || is_older(set->stored, stable)))
            stable = set->stored;
    return node_get(stable, "/metadata/labels/pod-template-hash");
}

static Node hold_deployment(Request *req, const Object *workload, Node deployment)
{
    Node hash = stable_hash(req->cluster, workload, node_get(deployment, "/spec/template"));
    if (node_exists(hash) && kruise_release(req->cluster) >= 3)
        deployment =
            node_set_text(req->arena, deployment, KRUISE_LABEL("stable-revision"), node_text(hash));
    return node_set(req->arena, deployment, "/spec/paused", node_from_bool(true));
}

static Node hold_by_partition(Request *req, Node object)
{
    Arena *arena = req->arena;
    const char *path = partition_path(req->id.group_kind);
    if (text_equal(req->id.group_kind, CLONE_SET_KIND))
        return node_set_text(arena, object, path, "100%");
    if (!node_has(object, "/spec/updateStrategy"))
        object = node_set_text(arena, object, "/spec/updateStrategy/type", "RollingUpdate");
    return node_set(arena, object, path, node_from_int(arena, INT16_MAX));
}

static bool crashes(Request *req, Node object, const Object *rollout)
{
    if (!text_equal(req->id.group_kind, ADVANCED_DAEMON_SET_KIND) ||
        node_has(object, "/spec/updateStrategy/rollingUpdate"))
        return false;
    Finding *finding =
        request_deny(req, RULE_ROLLOUT_WEBHOOK_CRASH, node_get(object, "/spec/updateStrategy/type"),
                     "the webhook of Rollout %s crashes on a release that has no "
                     "updateStrategy.rollingUpdate to put the partition in",
                     rollout->id.name);
    finding_add_cause(finding,
                      workload_template_edit(cluster_recall(req->cluster, req->id.group_kind,
                                                            req->id.ns, req->id.name)),
                      "this starts the release");
    return true;
}

static Node gate(Request *req, Node object)
{
    if (!node_has(object, "/spec") || !*req->id.ns || req->settling)
        return object;
    const Object *workload =
        cluster_recall(req->cluster, req->id.group_kind, req->id.ns, req->id.name);
    WebhookDecision decision = webhook_decide(req, workload, object);
    if (decision.state == IN_PROGRESS) {
        object = guard_release(req, object, &decision);
    } else if (decision.state == GATED && !crashes(req, object, decision.rollout)) {
        Node state = node_set_text(req->arena, NO_NODE, "/rolloutName", decision.rollout->id.name);
        object = text_equal(req->id.group_kind, DEPLOYMENT_KIND)
                     ? hold_deployment(req, workload, object)
                     : hold_by_partition(req, object);
        object = node_set_text(req->arena, object, MARK, json_write(req->arena, state, 0));
    }
    /* A later write by a controller, such as an autoscaler's, leaves the release what it is. */
    WebhookDecision *known =
        decision.rollout || decision.state ? decision_of(req->cluster, workload) : NULL;
    if (known && !req->dry_run && (!req->by || decision.state == GATED))
        *known = decision;
    return object;
}

const Stage workload_webhook_stage = {
    .name = "kruise-rollouts", .phase = PHASE_MUTATE_WEBHOOK, .on = ON_UPDATE, .mutate = gate};
