#include "systems/kyverno/classic/evaluation.h"

#include "doc/edit.h"
#include "engine/budget.h"
#include "systems/kyverno/classic/context.h"
#include "systems/kyverno/classic/requester.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

enum { MOST_LOADING = 32 };

__attribute__((format(printf, 4, 0))) static void stop(Evaluation *evaluation,
                                                       JmespathProblem problem, Node clause,
                                                       const char *format, va_list arguments)
{
    if (evaluation_failed(evaluation))
        return;
    jmespath_fail(&evaluation->search, problem, "%s",
                  text_vformat(evaluation->arena, format, arguments));
    evaluation->clause = clause;
}

Node evaluation_fail(Evaluation *evaluation, Node clause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(evaluation, JMESPATH_INVALID_VALUE, clause, format, arguments);
    va_end(arguments);
    return NO_NODE;
}

Node evaluation_needs(Evaluation *evaluation, Node clause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(evaluation, JMESPATH_UNKNOWN, clause, format, arguments);
    va_end(arguments);
    return NO_NODE;
}

void evaluation_forgive(Evaluation *evaluation)
{
    evaluation->search.problem = JMESPATH_FINE;
    evaluation->clause = NO_NODE;
}

RuleResult evaluation_stopped(const Evaluation *evaluation)
{
    if (!evaluation_failed(evaluation))
        return (RuleResult){.status = RESULT_SKIP};
    Node culprit = evaluation->search.culprit;
    return (RuleResult){.status = evaluation_undecided(evaluation) ? RESULT_UNKNOWN : RESULT_ERROR,
                        .message = evaluation->search.message,
                        .at = culprit.nearest ? culprit : evaluation->frame.element,
                        .clause = evaluation->clause};
}

/* An entry sees those before it, so one may be defined again in terms of itself. */
static Node load(Evaluation *evaluation, Variable *variable)
{
    if (evaluation->loading >= MOST_LOADING)
        return evaluation_needs(evaluation, variable->entry,
                                "a chain of more than %d context entries", MOST_LOADING);
    Variable *visible = evaluation->frame.variables;
    evaluation->frame.variables = variable->outer;
    evaluation->loading++;
    variable->value = context_load(evaluation, variable->entry);
    evaluation->loading--;
    evaluation->frame.variables = visible;
    /* An `||` forgives a missing key in its own expression, but not in an entry that it reads. */
    if (evaluation->search.problem == JMESPATH_MISSING_KEY)
        evaluation->search.problem = JMESPATH_INVALID_VALUE;
    return variable->value;
}

static Node resolve(JmespathSearch *search, const char *name)
{
    Evaluation *evaluation = search->context;
    for (Variable *variable = evaluation->frame.variables; variable; variable = variable->outer)
        if (text_equal(variable->name, name))
            return node_exists(variable->value) ? variable->value : load(evaluation, variable);
    return context_predefined(evaluation->review, name);
}

void evaluation_start(Evaluation *evaluation, const KyvernoRule *rule, Review *review)
{
    Arena *arena = review->req->arena;
    *evaluation = (Evaluation){
        .arena = arena,
        .rule = rule,
        .classic = rule->compiled,
        .review = review,
        .search = {.arena = arena, .kyverno = true, .resolve = resolve, .context = evaluation},
    };
    evaluation_add_context(evaluation, evaluation->classic->context);
}

static void push(Evaluation *evaluation, const char *name, Node entry, Node value)
{
    Variable variable = {evaluation->frame.variables, name, entry, value};
    evaluation->frame.variables = arena_copy(evaluation->arena, &variable, sizeof(variable));
}

void evaluation_define(Evaluation *evaluation, const char *name, Node value)
{
    push(evaluation, name, NO_NODE, value);
}

void evaluation_add_context(Evaluation *evaluation, Node entries)
{
    EACH_ITEM (entry, entries)
        push(evaluation, node_text_at(entry, "/name"), entry, NO_NODE);
}

void evaluation_enter(Evaluation *evaluation, EvaluationFrame outside, Node loop, Node element,
                      size_t index)
{
    Arena *arena = evaluation->arena;
    Node position = node_from_int(arena, (int64_t)index);
    const char *depth = text_from_int(arena, outside.depth);
    evaluation->frame = (EvaluationFrame){outside.variables, element, outside.depth + 1};
    evaluation_define(evaluation, text_concat(arena, "elementIndex", depth, ""), position);
    evaluation_define(evaluation, text_concat(arena, "element", depth, ""), element);
    evaluation_define(evaluation, "elementIndex", position);
    evaluation_define(evaluation, "element", element);
    evaluation_add_context(evaluation, node_member(loop, "context"));
    jmespath_charge(&evaluation->search, 10);
    if (arena_size(arena) > BUDGET_ARENA_BYTES)
        evaluation_needs(evaluation, loop, "more than %d MiB of memory", BUDGET_ARENA_BYTES >> 20);
}

const Jmespath *expressions_compile(Expressions *expressions, const char *text, Error *error)
{
    const Jmespath *expression = map_get(&expressions->compiled, text);
    if (!expression && (expression = jmespath_compile(expressions->arena, text, error)))
        map_put(expressions->arena, &expressions->compiled, text_copy(expressions->arena, text),
                expression);
    return expression;
}

/* A manifest lacks what the API server fills in, but a policy may copy it into what it writes. */
static Node set_by_server(Evaluation *evaluation, const char *text)
{
    static const char *const fields[] = {".metadata.uid", ".metadata.resourceVersion",
                                         ".metadata.creationTimestamp"};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (text_ends_with(text, fields[i]) &&
            text_ends_with(evaluation->search.message,
                           text_concat(evaluation->arena, strrchr(text, '.') + 1, "\"", ""))) {
            evaluation_forgive(evaluation);
            Node stand_in = node_from_text(evaluation->arena, "(known after apply)");
            return node_flagged(evaluation->arena, stand_in, VALUE_UNKNOWN);
        }
    return NO_NODE;
}

/* Says which expression the problem of a search arose in, unless one further in is named. */
static void explain(Evaluation *evaluation, Node expression)
{
    JmespathSearch *search = &evaluation->search;
    if (node_exists(evaluation->clause))
        return;
    evaluation->clause = expression;
    if (search->problem == JMESPATH_UNKNOWN && context_is_requester(search->culprit))
        search->message = NEEDS_REQUESTER;
    else if (!evaluation_undecided(evaluation))
        search->message =
            node_has_flag(expression, VALUE_SECRET)
                ? "an expression that holds a secret fails"
                : text_format(evaluation->arena, "%s, in %s", search->message,
                              variable_show(evaluation->arena, node_text(expression)));
}

Node evaluation_query(Evaluation *evaluation, Node expression, Node root)
{
    if (evaluation_failed(evaluation))
        return NO_NODE;
    Error error = {.arena = evaluation->arena};
    const Jmespath *compiled =
        expressions_compile(evaluation->classic->expressions, node_text(expression), &error);
    Node value =
        compiled ? jmespath_search(&evaluation->search, compiled, root)
                 : jmespath_fail(&evaluation->search, JMESPATH_INVALID_VALUE, "%s", error.message);
    if (evaluation->search.problem == JMESPATH_MISSING_KEY)
        value = set_by_server(evaluation, node_text(expression));
    if (evaluation_failed(evaluation))
        explain(evaluation, expression);
    return value;
}

Node evaluation_elements(Evaluation *evaluation, Node loop)
{
    Node value = evaluation_query(evaluation, node_member(loop, "list"), NO_NODE);
    return node_is_list(value) || !node_is_set(value)
               ? value
               : node_append(evaluation->arena, NO_NODE, value);
}
