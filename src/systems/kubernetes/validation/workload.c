/* Workloads that keep pods running, and their autoscalers. */
#include "doc/json.h"
#include "generated/validation/shapes.h"
#include "kube/selector.h"
#include "systems/kubernetes/validation/validation.h"

#include "doc/edit.h"
#include <stdlib.h>

enum { SCALE_TARGET_GROUP_SINCE = 34, SCALE_TO_ZERO_SINCE = 37 };

/* `wanted` holds the labels that `selector` names one by one. */
static void refuse_selector(Request *req, Node selector, Node wanted, Node labels)
{
    EACH_MEMBER (key, value, wanted) {
        Node label = node_member(labels, key);
        if (node_equal(label, value))
            continue;
        Finding *finding =
            field_invalid(req, RULE_API_SELECTOR_MISMATCH, value, "the pod template has %s",
                          node_exists(label) ? node_show(req->arena, label) : "no such label");
        finding_add_cause(finding, label, "the template's labels");
        finding_fix(finding, "label the template %s: %s", key, node_show(req->arena, value));
        return;
    }
    finding_add_cause(field_error(req, RULE_API_SELECTOR_MISMATCH, selector,
                                  "does not select the labels of the pod template"),
                      labels, "the template's labels");
}

/* That the LabelSelector at /selector of a workload's `spec` selects the pods of /template. */
static void validate_selects_template(Request *req, Node spec)
{
    Node selector = node_member(spec, "selector");
    Node labels = node_get(spec, "/template/metadata/labels");
    if (!selector_matches(selector, labels) && !holds_unknown(selector) && !holds_unknown(labels))
        refuse_selector(req, selector, node_member(selector, "matchLabels"), labels);
}

void check_selector(Request *req, Node spec)
{
    validate_selects_template(req, spec);
}

void check_plain_selector(Request *req, Node spec)
{
    Node selector = node_member(spec, "selector");
    Node labels = node_get(spec, "/template/metadata/labels");
    if (!labels_contain(labels, selector) && !holds_unknown(selector) && !holds_unknown(labels))
        refuse_selector(req, selector, selector, labels);
}

/* The controller gives each pod its own hostname and subdomain. */
void check_stateful_template(Request *req, Node spec)
{
    Node template = node_remove(req->arena, node_member(spec, "template"), "/spec/hostname");
    validate_pod_template(req, node_remove(req->arena, template, "/spec/subdomain"),
                          node_member(spec, "volumeClaimTemplates"));
}

void check_progress_deadline(Request *req, Node spec)
{
    Node deadline = node_member(spec, "progressDeadlineSeconds");
    Node ready = node_member(spec, "minReadySeconds");

    if (node_int(deadline, INT64_MAX) > node_int(ready, 0))
        return;
    if (!node_exists(ready)) {
        field_invalid(req, RULE_API_OUT_OF_RANGE, deadline, "must be at least 1");
        return;
    }
    Finding *finding =
        field_invalid(req, RULE_API_OUT_OF_RANGE, ready,
                      "must be below the progressDeadlineSeconds of %s", node_text(deadline));
    if (deadline.value->origin)
        finding_add_cause(finding, deadline, "the deadline is set here");
    finding_fix(finding, "set progressDeadlineSeconds above %s", node_text(ready));
}

/* Of a count or a percentage. */
static bool is_zero(Node amount)
{
    return !node_has_flag(amount, VALUE_UNKNOWN) && strspn(node_text(amount), "0%") &&
           strtol(node_text(amount), NULL, 10) == 0;
}

void check_not_zero(Request *req, Node unavailable)
{
    if (is_zero(unavailable))
        finding_fix(field_invalid(req, RULE_API_OUT_OF_RANGE, unavailable,
                                  "then no pod could ever be replaced"),
                    "write at least 1");
}

void check_rollout_moves(Request *req, Node pace)
{
    Node surge = node_member(pace, "maxSurge"), unavailable = node_member(pace, "maxUnavailable");
    if (!is_zero(surge) || !is_zero(unavailable))
        return;
    Finding *finding = field_invalid(req, RULE_API_CONFLICTING_FIELDS, unavailable,
                                     "maxSurge is 0 too, so no pod could ever be replaced");
    finding_add_cause(finding, surge, "maxSurge is 0");
    finding_fix(finding, "set maxSurge or maxUnavailable to 1");
}

void check_surge_or_unavailable(Request *req, Node pace)
{
    Node surge = node_member(pace, "maxSurge"), unavailable = node_member(pace, "maxUnavailable");
    if (is_zero(surge) || is_zero(unavailable) || holds_unknown(pace))
        return;
    Finding *finding =
        field_invalid(req, RULE_API_CONFLICTING_FIELDS, surge,
                      "a DaemonSet surges only if maxUnavailable is 0, and that is %s%s",
                      node_text(unavailable), unavailable.value->origin ? "" : " by default");
    finding_fix(finding, "set maxUnavailable: 0");
}

/* Whoever gives the metric that scaling to zero needs is likely to have turned its gate on. */
static void check_scaling_to_zero(Request *req, Node spec, Node least)
{
    Node metrics = node_member(spec, "metrics");
    Releases gated = releases_before(req->cluster, SCALE_TO_ZERO_SINCE);
    if (!node_exists(node_find(metrics, "type", "External")) &&
        !node_exists(node_find(metrics, "type", "Object")) && !holds_unknown(metrics))
        field_invalid(req, RULE_API_OUT_OF_RANGE, least,
                      releases_are_all(req->cluster, gated)
                          ? "must be at least 1"
                          : "must be at least 1 without an Object or External metric");
    else if (releases_exist(gated) && !node_is(node_get(req->old, "/spec/minReplicas"), "0"))
        finding_fix(
            request_unknown(req, RULE_API_OUT_OF_RANGE, least,
                            "spec.minReplicas may be 0 only with the feature gate "
                            "HPAScaleToZero, which is off by default before Kubernetes 1.%d",
                            SCALE_TO_ZERO_SINCE),
            "check that the cluster turns the gate on, or set minReplicas: 1");
}

void check_replica_bounds(Request *req, Node spec)
{
    Node least = node_member(spec, "minReplicas"), most = node_member(spec, "maxReplicas");
    if (node_int(least, 1) == 0)
        check_scaling_to_zero(req, spec, least);
    if (node_int(most, INT64_MAX) >= node_int(least, 0))
        return;
    Finding *finding = field_invalid(req, RULE_API_OUT_OF_RANGE, most,
                                     "must be at least the minReplicas of %s", node_text(least));
    finding_add_cause(finding, least, "minReplicas is set here");
    finding_fix(finding, "raise maxReplicas, or lower minReplicas");
}

void check_some_policy(Request *req, Node policies)
{
    if (!node_count(policies))
        finding_fix(
            field_error(req, RULE_API_REQUIRED_FIELD, policies, "is empty, and needs a policy"),
            "remove it to get the default policies, or set selectPolicy: Disabled");
}

/* autoscaling/v2beta1 spells its metrics another way. */
void check_metrics(Request *req, Node metrics)
{
    if (!text_equal(req->id.api_version, "autoscaling/v2beta1"))
        shape_check(req, &shape_Metrics, metrics);
}

void check_scale_target_group(Request *req, Node target)
{
    Node version = node_member(target, "apiVersion");
    const char *text = node_text(version);
    bool in_core = !strchr(text, '/') || *text == '/';

    if (release_of(req) < SCALE_TARGET_GROUP_SINCE ||
        (req->operation == ON_UPDATE &&
         node_equal(version, node_get(req->old, "/spec/scaleTargetRef/apiVersion"))))
        return;
    if (!group_version_error(text) &&
        (!in_core || node_is(node_member(target, "kind"), "ReplicationController")))
        return;
    finding_fix(field_required(req, RULE_API_INVALID_VALUE, target, "/apiVersion",
                               "must name the target's group and version"),
                "write it as in apiVersion: apps/v1");
}
