/* `pattern`, `anyPattern`, `deny`, and `foreach` of those. */
#include "doc/json.h"
#include "systems/kyverno/classic/conditions.h"
#include "systems/kyverno/classic/pattern.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

static RuleResult check(Evaluation *evaluation, Node body, Node subject);

static const char *describe_denial(Evaluation *evaluation, Evidence evidence)
{
    Arena *arena = evaluation->arena;
    if (!node_exists(evidence.condition))
        return NULL;
    if (node_has(evidence.condition, "/message"))
        return substitute_message(evaluation, node_member(evidence.condition, "message"));
    return text_format(arena, "the rule denies: %s %s %s", node_show(arena, evidence.key),
                       node_text_at(evidence.condition, "/operator"),
                       node_show(arena, evidence.value));
}

static RuleResult check_denial(Evaluation *evaluation, Node deny)
{
    Evidence evidence = {0};
    if (!conditions_hold(evaluation, node_member(deny, "conditions"), &evidence))
        return evaluation_failed(evaluation) ? evaluation_stopped(evaluation)
                                             : (RuleResult){.status = RESULT_PASS};

    return (RuleResult){.status = RESULT_FAIL,
                        .at = evidence.at.nearest ? evidence.at : evaluation->frame.element,
                        .clause = node_exists(evidence.condition) ? evidence.condition : deny,
                        .label = describe_denial(evaluation, evidence)};
}

static RuleResult check_pattern(Evaluation *evaluation, Node written, Node subject)
{
    Node pattern = substitute_in_body(evaluation, written);
    return node_exists(pattern) ? pattern_check(evaluation->arena, subject, pattern)
                                : evaluation_stopped(evaluation);
}

static RuleResult check_any_pattern(Evaluation *evaluation, Node written, Node subject)
{
    Node patterns = substitute_in_body(evaluation, written), decisive = NO_NODE;
    ResultStatus worst = RESULT_SKIP;
    EACH_ITEM (pattern, patterns) {
        ResultStatus status = pattern_test(evaluation->arena, subject, pattern);
        if (status == RESULT_PASS)
            return (RuleResult){.status = RESULT_PASS};
        if (status > worst) {
            worst = status;
            decisive = pattern;
        }
    }
    if (!node_exists(decisive))
        return evaluation_stopped(evaluation);
    RuleResult result = pattern_check(evaluation->arena, subject, decisive);
    if (result.label && node_count(patterns) > 1)
        result.label = text_concat(evaluation->arena, result.label,
                                   ", unless another of the patterns is met", "");
    return result;
}

/* Kyverno passes over an element whose preconditions fail to evaluate. */
static RuleResult check_element(Evaluation *evaluation, Node loop, Node subject)
{
    Node element = evaluation->frame.element;
    if (!conditions_admit(evaluation, node_member(loop, "preconditions"))) {
        if (!evaluation_undecided(evaluation))
            evaluation_forgive(evaluation);
        return evaluation_stopped(evaluation);
    }
    if (!node_is_map(element) && node_is_true(node_member(loop, "elementScope"))) {
        evaluation_fail(evaluation, loop, "elementScope is true, but an element is %s",
                        node_type_name(element));
        return evaluation_stopped(evaluation);
    }
    bool scoped = node_is_map(element) && !node_is_false(node_member(loop, "elementScope"));
    return check(evaluation, loop, scoped ? element : subject);
}

static RuleResult check_loops(Evaluation *evaluation, Node loops, Node subject)
{
    EvaluationFrame outside = evaluation->frame;
    RuleResult overall = {.status = RESULT_SKIP};
    EACH_ITEM (loop, loops) {
        Node elements = evaluation_elements(evaluation, loop);
        if (evaluation_undecided(evaluation))
            return evaluation_stopped(evaluation);
        /* A list in error counts only if nothing else is checked, and a missing one never. */
        if (evaluation->search.problem > JMESPATH_MISSING_KEY && overall.status == RESULT_SKIP)
            overall = evaluation_stopped(evaluation);
        evaluation_forgive(evaluation);
        EACH_ITEM (element, elements) {
            if (!node_is_set(element))
                continue;
            evaluation_enter(evaluation, outside, loop, element, element_at.index);
            RuleResult result = check_element(evaluation, loop, subject);
            if (result.status > RESULT_PASS)
                return result;
            if (result.status == RESULT_PASS)
                overall = result;
            evaluation->frame = outside;
        }
    }
    return overall;
}

/* `subject` is what patterns are held against: on deletion nothing, unless it is an element. */
static RuleResult check(Evaluation *evaluation, Node body, Node subject)
{
    EACH_MEMBER (key, value, body) {
        if (text_equal(key, "deny"))
            return check_denial(evaluation, value);
        if (text_equal(key, "foreach"))
            return check_loops(evaluation, value, subject);
        if (text_equal(key, "pattern") && node_exists(subject))
            return check_pattern(evaluation, value, subject);
        if (text_equal(key, "anyPattern") && node_exists(subject))
            return check_any_pattern(evaluation, value, subject);
    }
    return (RuleResult){.status = RESULT_SKIP};
}

RuleResult classic_validate(Evaluation *evaluation, Node body)
{
    const Review *review = evaluation->review;
    RuleResult result =
        check(evaluation, body, review->req->operation == ON_DELETE ? NO_NODE : review->object);
    if (result.status == RESULT_FAIL)
        result.message = substitute_message(evaluation, node_member(body, "message"));
    return result;
}
