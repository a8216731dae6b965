/* The validating webhook for Rollouts. */
#include "generated/catalogue/rollout.h"
#include "systems/kruise/parts.h"
#include "systems/kruise/rollout.h"
#include "systems/kruise/steps.h"

static bool check_version(Request *req, Node object, const Rollout *rollout)
{
    int release = kruise_release(req->cluster);
    if (!rollout->alpha && release < 5)
        request_deny(req, RULE_ROLLOUT_UNSUPPORTED_VERSION, node_get(object, "/apiVersion"),
                     "Kruise Rollouts 0.%d does not serve v1beta1, which came with 0.5", release);
    else if (rollout->asked == STYLE_BLUE_GREEN && (release < 6 || rollout->alpha))
        request_deny(req, RULE_ROLLOUT_UNSUPPORTED_VERSION, rollout->strategy,
                     "blueGreen needs v1beta1 and Kruise Rollouts 0.6");
    else
        return true;
    return false;
}

static void check_reference(Request *req, const Rollout *rollout)
{
    const char *kind = reference_kind(req->arena, rollout->reference);
    Node at = node_get(rollout->reference, "/kind");
    kind = kind ? kind : "";
    bool supported =
        TEXT_IS_ONE_OF(kind, DEPLOYMENT_KIND, "StatefulSet.apps", "ReplicaSet.apps", CLONE_SET_KIND,
                       ADVANCED_STATEFUL_SET_KIND) ||
        (text_equal(kind, ADVANCED_DAEMON_SET_KIND) && kruise_release(req->cluster) >= 4);
    if (!node_has(rollout->reference, "/name")) {
        request_deny(req, RULE_ROLLOUT_INVALID, rollout->reference, "it names no workload in %s",
                     rollout->alpha ? "spec.objectRef.workloadRef" : "spec.workloadRef");
    } else if (!supported) {
        Finding *finding = request_deny(
            req, RULE_ROLLOUT_INVALID, at, "Kruise Rollouts 0.%d does not support %s %s",
            kruise_release(req->cluster), node_text_at(rollout->reference, "/apiVersion"),
            node_text(at));
        finding_fix(finding,
                    "name a Deployment, StatefulSet or Kruise workload; a custom kind needs "
                    "the manager flag --filter-workload-type=false");
    } else if (rollout->asked == STYLE_BLUE_GREEN &&
               !TEXT_IS_ONE_OF(kind, DEPLOYMENT_KIND, CLONE_SET_KIND)) {
        request_deny(req, RULE_ROLLOUT_INVALID, at,
                     "blueGreen is only for a Deployment or a CloneSet");
    }
}

static void check_style_annotation(Request *req, Node object, const Rollout *rollout)
{
    Node annotation = node_get(object, KRUISE_ANNOTATION("rolling-style"));
    const char *style = text_lower(req->arena, node_text(annotation));
    int release = kruise_release(req->cluster);
    if (!rollout->alpha || release < 3)
        return;
    if (!TEXT_IS_ONE_OF(style, "", "canary", "partition"))
        request_deny(req, RULE_ROLLOUT_INVALID, annotation,
                     "the rolling style must be canary or partition");
    else if (release <= 4 && text_equal(style, "canary") && rollout->style != STYLE_CANARY)
        request_deny(req, RULE_ROLLOUT_INVALID, annotation,
                     "the canary style is only for a Deployment");
}

static void check_routing(Request *req, Node routing)
{
    int release = kruise_release(req->cluster);
    Node ingress = node_get(routing, "/ingress"), gateway = node_get(routing, "/gateway");
    Node grace = node_get(routing, "/gracePeriodSeconds");
    if (!*node_text_at(routing, "/service"))
        request_deny(req, RULE_ROLLOUT_INVALID, routing, "a traffic routing needs a service");
    if (!node_is_set(ingress) && !node_is_set(gateway) &&
        (release < 5 || !node_has(routing, "/customNetworkRefs")))
        request_deny(req, RULE_ROLLOUT_INVALID, routing, "a traffic routing needs ingress%s",
                     release < 5 ? " or gateway" : ", gateway or customNetworkRefs");
    if (node_is_set(ingress) && !*node_text_at(ingress, "/name"))
        request_deny(req, RULE_ROLLOUT_INVALID, ingress, "ingress needs a name");
    if (node_is_set(gateway) && !*node_text_at(gateway, "/httpRouteName"))
        request_deny(req, RULE_ROLLOUT_INVALID, gateway, "gateway needs an httpRouteName");
    if (release >= 6 && node_int(grace, 0) < 0)
        request_deny(req, RULE_ROLLOUT_INVALID, grace, "gracePeriodSeconds cannot be negative");
}

static void check_strategy(Request *req, Node object, const Rollout *rollout)
{
    Node strategy = node_get(object, "/spec/strategy");
    if (node_has(strategy, "/canary") == node_has(strategy, "/blueGreen")) {
        request_deny(req, RULE_ROLLOUT_INVALID, strategy,
                     "its strategy needs exactly one of canary and blueGreen");
        return;
    }
    check_steps(req, rollout);
    if (node_count(rollout->routings) > 1)
        request_deny(req, RULE_ROLLOUT_INVALID, node_at(rollout->routings, 1),
                     "it may have only one traffic routing");
    EACH_ITEM (routing, rollout->routings)
        check_routing(req, routing);
}

static void check_conflict(Request *req, const Rollout *rollout)
{
    const char *kind = reference_kind(req->arena, rollout->reference);
    Node name = node_get(rollout->reference, "/name");
    if (!kind)
        return;
    EACH (other, rollouts_naming(req->cluster, kind, req->id.ns, node_text(name))) {
        Node reference = rollout_read(other->stored).reference;
        if (text_equal(other->id.name, req->id.name) || !node_equal(reference, rollout->reference))
            continue;
        Finding *finding =
            request_deny(req, RULE_ROLLOUT_CONFLICT, name, "Rollout %s names %s %s already",
                         other->id.name, node_text_at(reference, "/kind"), node_text(name));
        finding_relate(finding, reference, "in Rollout %s", other->id.name);
        if (node_exists(other->old_manifest) && !node_exists(other->manifest))
            finding_fix(finding, "remove Rollout %s in an earlier change: pruning comes last",
                        other->id.name);
    }
}

/* The CRD gives gracePeriodSeconds a default, which a live object has and a manifest may not. */
static bool routings_equal(Node old, Node now)
{
    EACH_ITEM (routing, now) {
        Node was = node_at(old, routing_at.index);
        static const char *const fields[] = {"service", "ingress", "gateway", "customNetworkRefs"};
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            if (!node_equal(node_member(was, fields[i]), node_member(routing, fields[i])))
                return false;
        if (node_int(node_get(was, "/gracePeriodSeconds"), 3) !=
            node_int(node_get(routing, "/gracePeriodSeconds"), 3))
            return false;
    }
    return node_count(old) == node_count(now);
}

static void check_frozen(Request *req, const Rollout *rollout)
{
    const char *phase = node_text_at(req->old, "/status/phase");
    int release = kruise_release(req->cluster);
    if (!TEXT_IS_ONE_OF(phase, "Progressing", "Terminating"))
        return;
    Rollout old = rollout_read(req->old);
    const struct {
        bool changed;
        Node at;
        const char *what;
    } parts[] = {
        {!node_equal(old.reference, rollout->reference), rollout->reference, "workload"},
        {!routings_equal(old.routings, rollout->routings), rollout->routings, "traffic routing"},
        {release >= 3 && old.asked != rollout->asked, rollout->strategy, "style"},
        {release >= 6 && !rollout->alpha && node_count(old.steps) != node_count(rollout->steps),
         rollout->steps, "number of steps"},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].changed)
            request_deny(req, RULE_ROLLOUT_IMMUTABLE, parts[i].at,
                         "its %s cannot change while it is %s", parts[i].what, phase);
}

static void check_canary_metadata(Request *req, const Rollout *rollout)
{
    Node patch = node_member(rollout->strategy, "patchPodTemplateMetadata");
    if (node_count(patch) && rollout->style != STYLE_CANARY)
        request_remark(req, RULE_ROLLOUT_CANARY_METADATA_IGNORED, patch,
                       "no pod gets the metadata of patchPodTemplateMetadata, since only an extra "
                       "canary Deployment does");
}

static void validate_rollout(Request *req, Node object)
{
    Rollout rollout = rollout_read(object);
    if (node_equal(object, req->old) || !check_version(req, object, &rollout))
        return;
    check_reference(req, &rollout);
    check_style_annotation(req, object, &rollout);
    check_strategy(req, object, &rollout);
    check_conflict(req, &rollout);
    check_frozen(req, &rollout);
    check_canary_metadata(req, &rollout);
}

const Stage rollout_validation_stage = {.name = "kruise-rollouts",
                                        .phase = PHASE_ADMIT_WEBHOOK,
                                        .kinds = KINDS(ROLLOUT_KIND),
                                        .on = ON_WRITE,
                                        .validate = validate_rollout};
