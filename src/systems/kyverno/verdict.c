#include "systems/kyverno/verdict.h"

#include "base/map.h"
#include "generated/catalogue/kyverno.h"
#include "systems/kubernetes/admission/match.h"

#include <strings.h>

static Node find_written(Node node, Location location)
{
    for (size_t i = 0; i < node_count(node); i++) {
        Node found = find_written(node_at(node, i), location);
        if (node_exists(found))
            return found;
    }
    bool here = node.value && node.value->origin && location_equal(node_location(node), location);
    return here ? node : NO_NODE;
}

/* The value of `object` that is written where `place` is; else an empty node. */
static Node kyverno_own_value(Node object, Node place)
{
    return place.nearest ? find_written(object, node_location(place)) : NO_NODE;
}

static bool enforces(const KyvernoRule *rule, const Review *review)
{
    EACH_ITEM (override, rule->overrides) {
        Node names = node_member(override, "namespaces");
        Node selector = node_member(override, "namespaceSelector");
        bool named =
            node_is_set(names) ? kyverno_lists(names, review->req->id.ns) : node_is_set(selector);
        if (named && (!node_is_set(selector) ||
                      kyverno_selects(selector, request_namespace_labels(
                                                    review->req, review->object, selector))))
            return strcasecmp(node_text_at(override, "/action"), "Enforce") == 0;
    }
    return rule->enforces;
}

static bool is_controllers_pod(const Request *req)
{
    return req->cause && text_equal(req->id.group_kind, "Pod");
}

/* What a workload was told of a rule, its pods need not be told again. */
static bool is_news(const Request *req, const KyvernoRule *rule)
{
    static const char told_key;
    Identity id = req->id;
    Arena *arena = cluster_arena(req->cluster);
    const Object *subject = is_controllers_pod(req)
                                ? req->cause
                                : cluster_recall(req->cluster, id.group_kind, id.ns, id.name);
    if (!subject)
        return true;
    Map *told = object_state(req->cluster, subject, &told_key, sizeof(Map));
    const char *key = text_concat(req->arena, identity_key(req->arena, rule->policy->id), " ",
                                  rule->family ? rule->family : "");
    if (is_controllers_pod(req))
        return !map_get(told, key);
    map_add(arena, told, text_copy(arena, key));
    return true;
}

/* The policy's own words as the end of a sentence: on one line, without a full stop. */
static const char *as_ending(Arena *arena, const char *message)
{
    const char *clause = text_as_clause(arena, message ? message : "");
    return *clause ? text_concat(arena, ": ", clause, "") : "";
}

static Finding *report_violation(Request *req, const KyvernoRule *rule, const RuleResult *result,
                                 Node at, bool denies)
{
    RuleId id = is_controllers_pod(req) ? RULE_KYVERNO_POD_VIOLATION : RULE_KYVERNO_VIOLATION;
    const char *field = node_exists(at) ? request_field(req, at) : "";
    const char *name = kyverno_rule_text(req->arena, rule);
    Finding *finding = (denies ? request_deny : request_remark)(
        req, id, at, "%s fails %s%s%s", *field ? field : "it", name,
        denies ? "" : ", which only audits", as_ending(req->arena, result->message));
    finding_fix(finding, "%s to meet the rule, or add a PolicyException for it",
                req->operation == ON_DELETE ? "keep the object" : "change the object");
    return finding;
}

static Finding *report_error(Request *req, const KyvernoRule *rule, const RuleResult *result,
                             Node at, bool denies)
{
    return (denies ? request_deny : request_remark)(
        req, RULE_KYVERNO_RULE_ERROR, at, "Kyverno cannot run %s on it: %s",
        kyverno_rule_text(req->arena, rule), result->message);
}

static Finding *report_unknown(Request *req, const KyvernoRule *rule, const RuleResult *result,
                               Node at, bool denies)
{
    const char *name = kyverno_rule_text(req->arena, rule);
    bool mutates = rule->purpose == PURPOSE_MUTATE;
    if (mutates)
        request_may_be_rewritten(req, name);
    return (denies && !mutates ? request_unknown : request_remark)(
        req, RULE_KYVERNO_UNEVALUATED, at, "%s %s, as it needs %s", name,
        mutates ? "may change it in ways that are not predicted" : "is not evaluated",
        result->message);
}

static void add_rule_details(Finding *finding, const KyvernoRule *rule, const RuleResult *result)
{
    Node clause = kyverno_own_value(rule->policy->object, result->clause);
    finding->quotes_policy = true;
    if (result->label)
        finding_label(finding, "%s", result->label);
    finding_relate(finding, node_exists(clause) ? clause : rule->written, "%s",
                   kyverno_rule_text(finding->arena, rule));
}

void kyverno_report(const Review *review, const KyvernoRule *rule, const RuleResult *result)
{
    Request *req = review->req;
    bool denies = rule->purpose == PURPOSE_MUTATE || enforces(rule, review);
    if (result->status == RESULT_ERROR)
        denies = denies && !rule->policy->ignores_errors;
    if (!is_news(req, rule) && (!denies || result->status == RESULT_UNKNOWN)) {
        if (result->status == RESULT_UNKNOWN && rule->purpose == PURPOSE_MUTATE)
            request_may_be_rewritten(req, kyverno_rule_text(req->arena, rule));
        return;
    }
    Node at = kyverno_own_value(review->object, result->at);
    Finding *finding =
        result->status == RESULT_FAIL    ? report_violation(req, rule, result, at, denies)
        : result->status == RESULT_ERROR ? report_error(req, rule, result, at, denies)
                                         : report_unknown(req, rule, result, at, denies);
    add_rule_details(finding, rule, result);
}

void kyverno_report_background(Cluster *cluster, const Object *trigger, const KyvernoRule *rule,
                               const RuleResult *result)
{
    if (cluster == cluster_before(cluster))
        return;
    bool generates = rule->purpose == PURPOSE_GENERATE;
    const char *name = kyverno_rule_text(cluster_arena(cluster), rule);
    Node at = kyverno_own_value(object_place(trigger), result->at);
    RuleId failure = generates ? RULE_KYVERNO_GENERATE_FAILS : RULE_KYVERNO_RULE_ERROR;
    Finding *finding =
        result->status == RESULT_UNKNOWN
            ? cluster_report(cluster, trigger, RULE_KYVERNO_UNEVALUATED, at,
                             "triggers %s, whose effect is not predicted, as it needs %s", name,
                             result->message)
            : cluster_report(cluster, trigger, result->finding ? result->finding : failure, at,
                             "triggers %s, which %s %s: %s", name,
                             generates ? "generates" : "changes",
                             result->downstreams.count ? "only some of its objects" : "nothing",
                             result->message);
    finding->level = LEVEL_WARNING;
    add_rule_details(finding, rule, result);
}
