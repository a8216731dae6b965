#include "systems/kubernetes/policy/wording.h"

#include "generated/catalogue/policy.h"

static bool mutates(const Binding *bound)
{
    return text_equal(bound->policy->id.group_kind, MUTATING_POLICY);
}

static bool takes_action(const Binding *bound, const char *action)
{
    return node_contains(node_get(bound->binding->stored, "/spec/validationActions"), action);
}

static bool ignores_errors(const Binding *bound)
{
    return node_is(node_get(bound->policy->stored, "/spec/failurePolicy"), "Ignore");
}

static bool has_reason_invalid(const Binding *bound, Ruling ruling)
{
    EACH_ITEM (validation, node_get(bound->policy->stored, "/spec/validations"))
        if (node_equal(validation, ruling.clause) ||
            node_equal(node_member(validation, "expression"), ruling.clause))
            return TEXT_IS_ONE_OF(node_text_at(validation, "/reason"), "", "Invalid");
    return false;
}

static Finding *say_failure(Request *req, const Binding *bound, Ruling ruling, const char *name)
{
    const char *field = request_field(req, ruling.at);
    bool denies = takes_action(bound, "Deny"), warns = takes_action(bound, "Warn");
    Finding *finding = (denies ? request_deny : request_remark)(
        req, RULE_POLICY_VIOLATION, ruling.at, "%s fails %s%s: %s", *field ? field : "it", name,
        denies  ? ""
        : warns ? ", which only warns"
                : ", which only audits",
        text_as_clause(req->arena, ruling.message));
    finding->is_invalid = has_reason_invalid(bound, ruling);
    return finding;
}

static Finding *say_error(Request *req, const Binding *bound, Ruling ruling, const char *name)
{
    bool ignored = ignores_errors(bound);
    bool denies = !ignored && (mutates(bound) || takes_action(bound, "Deny"));
    Finding *finding = (denies ? request_deny : request_remark)(
        req, RULE_POLICY_EXPRESSION_FAILS, ruling.at, "%s cannot be run on it%s: %s", name,
        ignored ? ", and is passed over" : "", ruling.message);
    if (ignored)
        finding->level = LEVEL_NOTE;
    return finding;
}

static Finding *say_unknown(Request *req, const Binding *bound, Ruling ruling, const char *name)
{
    RuleId rule = ruling.at_limit ? RULE_POLICY_LIMIT_REACHED : RULE_POLICY_UNEVALUATED;
    if (mutates(bound))
        request_may_be_rewritten(req, name);
    return (takes_action(bound, "Deny") ? request_unknown : request_remark)(
        req, rule, ruling.at, "%s %s, as it needs %s", name,
        mutates(bound) ? "may change it in ways that are not predicted" : "is not evaluated",
        ruling.message);
}

void policy_report(Request *req, const Binding *bound, Node params, Ruling ruling)
{
    const char *name = identity_text(req->arena, bound->policy->id);
    Finding *finding = ruling.kind == RULING_FAIL    ? say_failure(req, bound, ruling, name)
                       : ruling.kind == RULING_ERROR ? say_error(req, bound, ruling, name)
                                                     : say_unknown(req, bound, ruling, name);
    finding->quotes_policy = true;
    bool is_silent =
        !mutates(bound) && !takes_action(bound, "Deny") && !takes_action(bound, "Warn");
    if (is_silent)
        finding->level = LEVEL_NOTE;
    finding_relate(finding, ruling.clause, "the policy's expression");
    finding_relate(finding, node_get(bound->binding->stored, "/spec/policyName"), "bound by %s",
                   bound->binding->id.name);
    finding_relate(finding, node_get(params, "/metadata/name"), "with these parameters");
}

/* An error of configuration denies, whatever the binding's actions. */
void policy_report_params(Request *req, const Binding *bound, Ruling ruling)
{
    if (ignores_errors(bound))
        return;
    if (ruling.kind == RULING_UNKNOWN) {
        policy_report(req, bound, NO_NODE, ruling);
        return;
    }
    Finding *finding =
        request_deny(req, RULE_POLICY_PARAMS_MISSING, NO_NODE, "%s cannot be run: %s",
                     identity_text(req->arena, bound->policy->id), ruling.message);
    finding->quotes_policy = true;
    finding_relate(finding, ruling.clause, "named by the binding %s", bound->binding->id.name);
}
