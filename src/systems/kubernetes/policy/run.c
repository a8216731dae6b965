#include "systems/kubernetes/policy/run.h"

#include "systems/kubernetes/policy/inputs.h"
#include "systems/kubernetes/policy/mutation.h"

/* A policy that keeps running away gets so little budget that many objects are still quick. */
enum { PATIENCE = 10, SMALL_BUDGET = CEL_BUDGET / 200 };

static CelValue evaluate(PolicyRun *run, const Clause *clause)
{
    if (clause->program)
        return cel_evaluate(&run->cel, clause->program);
    return node_has_flag(clause->source, VALUE_UNKNOWN)
               ? cel_unknown("an expression that only the cluster knows")
               : cel_error(&run->cel, "the expression does not compile");
}

/* For `has(variables.a)` and the like. A variable that asks for it is not yet in it. */
static CelValue all_variables(PolicyRun *run)
{
    CelValues pairs = {0};
    EACH (variable, run->body->variables) {
        CelValue value = cel_variable(&run->cel, SLOT_FIRST_VARIABLE + variable_at.index);
        if (value.kind == CEL_ERROR && !value.text)
            break;
        PUSH(run->cel.arena, &pairs, cel_text(node_text_at(variable.written, "/name")));
        PUSH(run->cel.arena, &pairs, value);
    }
    return cel_spend(&run->cel, pairs.count) ? cel_map(pairs) : cel_give_up(&run->cel);
}

static CelValue resolve(CelRun *cel, size_t slot)
{
    PolicyRun *run = cel->context;
    if (slot < SLOT_VARIABLES)
        return inputs_value(run, slot);
    if (slot == SLOT_VARIABLES)
        return all_variables(run);
    if (slot == SLOT_GUEST)
        return run->guest.kind ? run->guest : cel_null();
    cel->variables[slot] = (CelValue){.kind = CEL_ERROR}; /* being worked out */
    CelValue value = evaluate(run, &run->body->variables.items[slot - SLOT_FIRST_VARIABLE]);
    cel->variables[SLOT_VARIABLES].kind = CEL_UNSET;
    return value;
}

static void start(PolicyRun *run)
{
    Arena *arena = run->req->arena;
    size_t slots = SLOT_FIRST_VARIABLE + run->body->variables.count;
    run->cel.arena = arena;
    run->cel.variables = NEW_ARRAY(arena, CelValue, slots);
    run->cel.resolve = resolve;
    run->cel.context = run;
    run->cel.budget = run->body->runaways < PATIENCE ? CEL_BUDGET : SMALL_BUDGET;
}

/* For a value that is not what the clause is there to give. */
static Ruling rule_on_failure(PolicyRun *run, const Clause *clause, CelValue value)
{
    if (!cel_failed(value))
        value = cel_error(&run->cel, "the expression gives a %s", cel_type_name(value));
    bool at_limit = cel_is_exhausted(&run->cel);
    run->body->runaways += at_limit;
    return (Ruling){value.kind == CEL_ERROR ? RULING_ERROR : RULING_UNKNOWN, value.text,
                    clause->source, cel_last_read(&run->cel, run->object), at_limit};
}

Ruling policy_match(PolicyRun *run)
{
    Ruling ruling = {.kind = RULING_PASS};
    start(run);
    /* The API server gives its conditions no namespace. */
    if (!run->body->lenient)
        run->cel.variables[SLOT_NAMESPACE] = cel_null();
    EACH_REF (condition, run->body->conditions) {
        CelValue value = evaluate(run, condition);
        if (cel_is_false(value))
            return (Ruling){.kind = RULING_SKIP};
        if (!cel_is_true(value) && ruling.kind != RULING_UNKNOWN)
            ruling = rule_on_failure(run, condition, value);
    }
    run->cel.variables[SLOT_NAMESPACE].kind = CEL_UNSET;
    return ruling;
}

static bool goes_on(Ruling match)
{
    return match.kind == RULING_PASS || (match.kind == RULING_UNKNOWN && !match.at_limit);
}

static const char *failure_message(PolicyRun *run, const Clause *validation)
{
    Arena *arena = run->cel.arena;
    const char *message = validation->message ? cel_message(&run->cel, validation->message) : "";
    if (!*message)
        message = text_trim(arena, node_text_at(validation->written, "/message"));
    return *message ? message
                    : text_concat(arena, text_trim(arena, node_text(validation->source)),
                                  " is false", "");
}

Rulings policy_validate(PolicyRun *run)
{
    Rulings rulings = {0};
    Ruling match = policy_match(run);
    for (size_t i = 0; goes_on(match) && i < run->body->validations.count; i++) {
        const Clause *validation = &run->body->validations.items[i];
        run->cel.reads = 0;
        CelValue value = evaluate(run, validation);
        if (cel_is_true(value))
            continue;
        Ruling ruling = match;
        if (match.kind == RULING_PASS && cel_is_false(value)) {
            ruling = (Ruling){RULING_FAIL, .clause = validation->source,
                              .at = cel_last_read(&run->cel, run->object)};
            ruling.message = failure_message(run, validation);
        } else if (match.kind == RULING_PASS) {
            ruling = rule_on_failure(run, validation, value);
        }
        PUSH(run->cel.arena, &rulings, ruling);
        if (match.kind != RULING_PASS || ruling.at_limit)
            break;
    }
    if (!goes_on(match) && match.kind != RULING_SKIP)
        PUSH(run->cel.arena, &rulings, match);
    return rulings;
}

static Ruling mutate_once(PolicyRun *run, const Clause *mutation)
{
    CelValue failure;
    Node patch = cel_to_node(&run->cel, evaluate(run, mutation), &failure);
    Node mutated = failure.kind ? NO_NODE : mutation_apply(run, mutation, patch, &failure);
    if (failure.kind)
        return rule_on_failure(run, mutation, failure);
    run->object = mutated;
    run->cel.variables[SLOT_OBJECT].kind = CEL_UNSET;
    if (!run->body->lenient)
        memset(run->cel.variables + SLOT_VARIABLES, 0,
               (SLOT_FIRST_VARIABLE - SLOT_VARIABLES + run->body->variables.count) *
                   sizeof(CelValue));
    return (Ruling){.kind = RULING_PASS};
}

Ruling policy_mutate(PolicyRun *run)
{
    Node before = run->object;
    Ruling match = policy_match(run), ruling = {.kind = RULING_PASS};
    if (!goes_on(match))
        return match;
    EACH_REF (mutation, run->body->mutations) {
        Ruling own = mutate_once(run, mutation);
        ruling = ruling.kind == RULING_PASS ? own : ruling;
        if (own.at_limit)
            break;
    }
    if (match.kind == RULING_PASS ||
        (ruling.kind == RULING_PASS && node_equal(before, run->object)))
        return ruling;
    run->object = before;
    return match;
}

Ruling policy_act(PolicyRun *run)
{
    Ruling ruling = policy_match(run);
    for (size_t i = 0; ruling.kind == RULING_PASS && i < run->body->actions.count; i++) {
        const Clause *action = &run->body->actions.items[i];
        CelValue value = evaluate(run, action);
        if (cel_failed(value))
            ruling = rule_on_failure(run, action, value);
    }
    return ruling;
}
