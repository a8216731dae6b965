/* The webhook's decision. Its checks all admit without a patch, so their order decides only which
 * reason is named. */
#include "systems/kruise/decision.h"

#include "doc/json.h"
#include "kube/selector.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/workload.h"

#include <strings.h>

WebhookDecision *decision_of(Cluster *cluster, const Object *workload)
{
    static const char key = 0;
    return object_state(cluster, workload, &key, sizeof(WebhookDecision));
}

bool is_marked(const Cluster *cluster, Node object)
{
    const char *mark = node_text_at(object, MARK);
    return *mark &&
           (kruise_release(cluster) > 2 || node_is_set(json_read(cluster_arena(cluster), mark)));
}

const char *partition_path(const char *kind)
{
    return text_equal(kind, CLONE_SET_KIND) ? "/spec/updateStrategy/partition"
                                            : "/spec/updateStrategy/rollingUpdate/partition";
}

Objects running_replica_sets(Cluster *cluster, const Object *deployment)
{
    Objects running = {0};
    EACH (set, dependents_of(cluster, deployment, "ReplicaSet.apps"))
        if (workload_replicas(set->stored) &&
            !node_has(set->stored, "/metadata/deletionTimestamp") &&
            selector_matches(node_get(deployment->stored, "/spec/selector"),
                             node_get(set->stored, "/metadata/labels")))
            PUSH(cluster_arena(cluster), &running, set);
    return running;
}

static Bypass idleness_of(const Cluster *cluster, const Object *rollout)
{
    Node stored = rollout->stored;
    if (!node_exists(stored))
        return BYPASS_ROLLOUT_DENIED;
    if (node_has(stored, "/metadata/deletionTimestamp"))
        return BYPASS_DELETING;
    bool phase_holds = !node_is_true(node_get(rollout->before, "/spec/disabled"));
    bool disabled = node_is_true(node_get(stored, "/spec/disabled")) ||
                    (phase_holds && node_is(node_get(stored, "/status/phase"), "Disabled"));
    if (disabled && kruise_release(cluster) >= 4)
        return BYPASS_DISABLED;
    bool empty = !node_is_set(rollout_read(stored).strategy);
    return empty && kruise_release(cluster) >= 3 ? BYPASS_EMPTY_STRATEGY : BYPASS_NONE;
}

/* The webhook takes the first that is neither going nor disabled, even if that gates nothing. */
static WebhookDecision match_rollout(Cluster *cluster, Identity id)
{
    WebhookDecision decision = {0};
    EACH (rollout, rollouts_naming(cluster, id.group_kind, id.ns, id.name)) {
        Bypass idleness = idleness_of(cluster, rollout);
        bool matches = idleness == BYPASS_NONE || idleness == BYPASS_EMPTY_STRATEGY;
        if (matches || !decision.rollout)
            decision = (WebhookDecision){
                .rollout = rollout, .rollout_state = rollout->stored, .bypass = idleness};
        if (matches)
            break;
    }
    return decision;
}

static bool is_supported(const Request *req)
{
    const char *kind = req->id.group_kind;
    return !TEXT_IS_ONE_OF(kind, "ReplicaSet.apps", "DaemonSet.apps") &&
           (kruise_release(req->cluster) >= 4 || !text_equal(kind, ADVANCED_DAEMON_SET_KIND));
}

static bool is_custom(const char *kind)
{
    return !TEXT_IS_ONE_OF(kind, DEPLOYMENT_KIND, CLONE_SET_KIND, "StatefulSet.apps",
                           ADVANCED_STATEFUL_SET_KIND, ADVANCED_DAEMON_SET_KIND);
}

/* From 0.4 the webhook is called only for a label, which the Rollout's controller puts on. */
static bool is_labelled(const Request *req, const Object *workload, Node object,
                        const Object *rollout)
{
    Node label = node_get(object, WORKLOAD_TYPE);
    if (is_custom(req->id.group_kind))
        return strcasecmp(node_text(label), "statefulset") == 0 ||
               (*node_text(label) && text_equal(req->id.kind, "StatefulSet"));
    if (kruise_release(req->cluster) < 4 || node_exists(label))
        return true;
    if (req->apply & APPLY_REPLACE || node_has(workload->old_manifest, WORKLOAD_TYPE))
        return false;
    return rollout && (!node_exists(workload->live) || !node_exists(rollout->before));
}

static Bypass count_replica_sets(Request *req, const Object *deployment, bool needs_one)
{
    size_t running = running_replica_sets(req->cluster, deployment).count;
    if (!dependents_of(req->cluster, deployment, "ReplicaSet.apps").count) {
        running = workload_replicas(req->old) > 0;
        if (running)
            cluster_assume(req->cluster, "a Deployment under a Rollout runs one ReplicaSet, whose "
                                         "hash for the stable-revision label only --live can give");
    }
    return !running                   ? BYPASS_NO_REPLICA_SET
           : running > 1 && needs_one ? BYPASS_MULTIPLE_REVISIONS
                                      : BYPASS_NONE;
}

static Bypass count_revisions(Request *req, const Object *workload, bool routes_traffic)
{
    int release = kruise_release(req->cluster);
    if (text_equal(req->id.group_kind, DEPLOYMENT_KIND))
        return count_replica_sets(req, workload, routes_traffic || release == 2);
    Node status = node_get(req->old, "/status");
    bool mixed = node_int(node_get(status, "/replicas"), 0) !=
                 node_int(node_get(status, "/updatedReplicas"), 0);
    return text_equal(req->id.group_kind, CLONE_SET_KIND) && release >= 3 && routes_traffic && mixed
               ? BYPASS_MULTIPLE_REVISIONS
               : BYPASS_NONE;
}

static Bypass check_spec(const Request *req, Node object)
{
    const char *kind = req->id.group_kind;
    if (text_equal(kind, ADVANCED_DAEMON_SET_KIND))
        return BYPASS_NONE;
    if (!workload_replicas(object))
        return BYPASS_ZERO_REPLICAS;
    if (text_equal(kind, DEPLOYMENT_KIND))
        return kruise_release(req->cluster) == 2 &&
                       node_is(node_get(object, "/spec/strategy/type"), "Recreate")
                   ? BYPASS_RECREATE
                   : BYPASS_NONE;
    if (text_equal(kind, CLONE_SET_KIND))
        return BYPASS_NONE;
    if (!TEXT_IS_ONE_OF(node_text_at(object, "/spec/updateStrategy/type"), "", "RollingUpdate"))
        return BYPASS_ON_DELETE;
    bool has_templates = node_has(object, "/spec/template") && node_has(req->old, "/spec/template");
    return has_templates ? BYPASS_NONE : BYPASS_NO_TEMPLATE;
}

static void compare_revisions(const Request *req, Node object, WebhookDecision *decision)
{
    const char *id = node_text_at(object, KRUISE_ANNOTATION("rollout-id"));
    decision->template_changed =
        !templates_equal(node_get(req->old, "/spec/template"), node_get(object, "/spec/template"));
    decision->is_release = *id && kruise_release(req->cluster) >= 3
                               ? !node_is(node_get(req->old, KRUISE_ANNOTATION("rollout-id")), id)
                               : decision->template_changed;
}

WebhookDecision webhook_decide(Request *req, const Object *workload, Node object)
{
    WebhookDecision decision = match_rollout(req->cluster, req->id);
    bool guarded =
        text_equal(req->id.group_kind, DEPLOYMENT_KIND) && is_marked(req->cluster, object);
    if (!decision.rollout && !guarded)
        return decision;
    compare_revisions(req, object, &decision);
    bool matched = decision.rollout && !decision.bypass;
    bool called = is_labelled(req, workload, object, decision.rollout);
    if (guarded && called && (matched || kruise_release(req->cluster) < 4)) {
        decision.state = IN_PROGRESS;
        decision.bypass = BYPASS_NONE;
        return decision;
    }
    if (!matched)
        return decision;

    decision.bypass = !is_supported(req) ? BYPASS_UNSUPPORTED_KIND
                      : !called          ? BYPASS_UNLABELLED
                                         : check_spec(req, object);
    if (!decision.bypass && !decision.is_release)
        decision.bypass = BYPASS_ROLLOUT_ID;
    if (!decision.bypass)
        decision.bypass = count_revisions(
            req, workload, node_count(rollout_read(decision.rollout_state).routings) > 0);
    decision.state = decision.bypass ? UNTOUCHED : GATED;
    return decision;
}

bool partition_was_lowered(const Object *workload)
{
    const char *path = partition_path(workload->id.group_kind);
    int64_t replicas = workload_replicas(workload->stored);
    return node_has(workload->manifest, path) &&
           scaled_count(node_get(workload->stored, path), replicas, ROUND_UP) <
               scaled_count(node_get(workload->before, path), replicas, ROUND_UP);
}
