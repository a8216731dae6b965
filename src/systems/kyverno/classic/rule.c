/* What every rule goes through: match, context, preconditions, its own form, exceptions. */
#include "systems/kyverno/classic/rule.h"

#include "systems/kyverno/classic/conditions.h"
#include "systems/kyverno/classic/requester.h"
#include "systems/kyverno/kinds.h"
#include "systems/kyverno/registry.h"

/* A policy that keeps running out of steps gets so few that many objects are still quick. */
enum { MOST_LIMIT_HITS = 10, FEW_STEPS = JMESPATH_MAX_COST / 200 };

static const RuleResult skipped = {.status = RESULT_SKIP};

bool classic_concerns(const KyvernoRule *rule, Arena *arena, const char *kind)
{
    const ClassicRule *classic = rule->compiled;
    return resource_match_concerns(&classic->match, arena, kind);
}

static bool names_rule(Arena *arena, Node exception, const KyvernoRule *rule)
{
    Identity id = rule->policy->id;
    const char *policy = *id.ns ? text_concat(arena, id.ns, "/", id.name) : id.name;
    EACH_ITEM (entry, node_get(exception, "/spec/exceptions"))
        if (node_is(node_member(entry, "policyName"), policy) &&
            kyverno_lists(node_member(entry, "ruleNames"), rule->name))
            return true;
    return false;
}

/* One that may match counts, since a false alarm is worse than a miss. */
Nodes classic_exceptions(Evaluation *evaluation)
{
    Review *review = evaluation->review;
    Arena *arena = evaluation->arena;
    Nodes found = {0};
    EACH (object, kyverno_exceptions(review->req->cluster, KYVERNO_EXCEPTION)) {
        if (!names_rule(arena, object->stored, evaluation->rule))
            continue;
        ResourceMatch match =
            resource_match_compile(arena, node_get(object->stored, "/spec/match"));
        Evaluation own;
        evaluation_start(&own, evaluation->rule, review);
        if (resource_match_test(&match, review) &&
            conditions_admit(&own, node_get(object->stored, "/spec/conditions")))
            PUSH(arena, &found, object->stored);
    }
    if (found.count)
        kyverno_assume_exceptions(review->req->cluster);
    return found;
}

static bool is_excepted(Evaluation *evaluation)
{
    EACH (exception, classic_exceptions(evaluation))
        if (!node_count(node_get(exception, "/spec/podSecurity")))
            return true;
    return false;
}

static Truth matches(const KyvernoRule *rule, const Review *review)
{
    const ClassicRule *classic = rule->compiled;
    if (rule->purpose >= PURPOSE_GENERATE && review->req->operation == ON_DELETE &&
        !resource_match_lists_operation(&classic->match, "DELETE"))
        return TRUTH_NO;
    Truth matched = resource_match_test(&classic->match, review);
    Truth spared =
        matched ? (Truth)(TRUTH_YES - resource_match_test(&classic->exclude, review)) : TRUTH_NO;
    return matched < spared ? matched : spared;
}

static RuleResult evaluate(const KyvernoRule *rule, Review *review)
{
    const ClassicRule *classic = rule->compiled;
    Truth matched = matches(rule, review);
    if (!matched)
        return skipped;
    Evaluation evaluation;
    evaluation_start(&evaluation, rule, review);
    if (classic->expressions->limit_hits >= MOST_LIMIT_HITS)
        evaluation.search.cost = JMESPATH_MAX_COST - FEW_STEPS;
    evaluation.doubt = matched == TRUTH_MAYBE ? NEEDS_REQUESTER : classic->doubt;
    RuleResult result = conditions_admit(&evaluation, classic->preconditions)
                            ? classic->form->run(&evaluation, classic->body)
                            : evaluation_stopped(&evaluation);
    classic->expressions->limit_hits += evaluation.search.problem == JMESPATH_OVER_LIMIT;
    if (!kyverno_has_consequence(&result))
        return result;
    if (is_excepted(&evaluation))
        return skipped;
    if (evaluation.doubt && result.status != RESULT_UNKNOWN)
        return (RuleResult){.status = RESULT_UNKNOWN,
                            .message = evaluation.doubt,
                            .at = result.at,
                            .clause = result.clause};
    return result;
}

/* Kyverno lets an update through if the stored object would fail the rule as a creation. */
static bool failed_before(const KyvernoRule *rule, const Review *review)
{
    const ClassicRule *classic = rule->compiled;
    if (review->req->operation != ON_UPDATE || !rule->enforces || !classic->form->tolerant ||
        node_is_false(node_member(classic->body, "allowExistingViolations")))
        return false;
    Request creation = *review->req;
    creation.operation = ON_CREATE;
    creation.old = NO_NODE;
    Review former = {.req = &creation, .object = review->req->old};
    return evaluate(rule, &former).status == RESULT_FAIL;
}

RuleResult classic_apply(const KyvernoRule *rule, Review *review)
{
    RuleResult result = evaluate(rule, review);
    return result.status == RESULT_FAIL && failed_before(rule, review) ? skipped : result;
}
