#include "systems/kyverno/classic/conditions.h"

#include "systems/kyverno/classic/operators.h"
#include "systems/kyverno/classic/substitute.h"

/* Whether a value was read from the object rather than written in the policy's own condition. */
static bool comes_from_elsewhere(Node value, Node written)
{
    return value.nearest && value.nearest != written.nearest && value.value != written.value;
}

static bool condition_holds(Evaluation *evaluation, Node condition, Evidence *evidence)
{
    Node written_key = node_member(condition, "key"),
         written_value = node_member(condition, "value");
    const ConditionOperator *test =
        condition_operator(node_text(node_member(condition, "operator")));
    OperatorKind comparison = {.arena = evaluation->arena,
                               .key = substitute_variables(evaluation, written_key)};
    comparison.value = substitute_variables(evaluation, written_value);
    JmespathSearch *search = &evaluation->search;
    if ((jmespath_charge_value(search, comparison.key) |
         jmespath_charge_value(search, comparison.value)) &
        VALUE_UNKNOWN)
        evaluation_needs(evaluation, condition, "a value that only the cluster knows");
    if (!test)
        evaluation_fail(evaluation, condition, "a condition has no known operator");
    if (!jmespath_charge(search, node_count(comparison.key) * node_count(comparison.value) / 4) ||
        !test || !test->holds(&comparison, test->accepts))
        return false;

    Node at = comparison.decisive.nearest ? comparison.decisive : comparison.key;
    if (!comes_from_elsewhere(at, written_key) || !strchr(node_text(written_key), '{'))
        at = comes_from_elsewhere(comparison.value, written_value) ? comparison.value : NO_NODE;
    if (at.nearest || !evidence->at.nearest)
        *evidence = (Evidence){condition, at, comparison.key, comparison.value};
    return true;
}

/* Stops at the first condition that gives `decisive`, which also settles those before it that
 * could not be decided. */
static bool some_condition_is(Evaluation *evaluation, Node conditions, bool decisive,
                              Evidence *evidence)
{
    RuleResult undecided = {0};
    EACH_ITEM (condition, conditions) {
        bool holds = condition_holds(evaluation, condition, evidence);
        if (!evaluation_failed(evaluation) && holds == decisive)
            return true;
        if (evaluation->search.problem == JMESPATH_UNKNOWN) {
            undecided = evaluation_stopped(evaluation);
            evaluation_forgive(evaluation);
        }
        if (evaluation_failed(evaluation))
            break;
    }
    if (undecided.status) {
        evaluation_forgive(evaluation);
        evaluation_needs(evaluation, undecided.clause, "%s", undecided.message);
    }
    return false;
}

bool conditions_hold(Evaluation *evaluation, Node conditions, Evidence *evidence)
{
    Node any = node_member(conditions, "any");
    Node all = node_is_list(conditions) ? conditions : node_member(conditions, "all");
    bool any_holds = !node_count(any) || some_condition_is(evaluation, any, true, evidence);
    if (evaluation_failed(evaluation))
        return false;
    return !some_condition_is(evaluation, all, false, evidence) && any_holds &&
           !evaluation_failed(evaluation);
}

bool conditions_admit(Evaluation *evaluation, Node conditions)
{
    Evidence evidence = {0};
    if (!node_count(conditions) || conditions_hold(evaluation, conditions, &evidence))
        return true;
    if (evaluation->search.problem != JMESPATH_UNKNOWN)
        return false;
    evaluation->doubt = evaluation->search.message;
    evaluation_forgive(evaluation);
    return true;
}
