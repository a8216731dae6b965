#include "expr/gotemplate/function.h"

typedef struct {
    const char *name;
    Node value;
} TemplateVariable;

typedef struct {
    TemplateState state;
    GoTemplateRun *run;
    VECTOR(TemplateVariable) variables;
    Buffer out;
    Node printed; /* by the latest action */
} Evaluator;

typedef enum { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE } Flow;

/* The parser has made sure that it is declared, though perhaps in a branch that was not taken. */
static Node *variable_named(Evaluator *evaluator, const char *name)
{
    gotemplate_charge(evaluator->run, evaluator->variables.count / 8);
    for (size_t i = evaluator->variables.count; i-- > 0;)
        if (text_equal(evaluator->variables.items[i].name, name))
            return &evaluator->variables.items[i].value;
    gotemplate_fail(evaluator->run, GOTEMPLATE_INVALID, "the variable %s is not defined", name);
    return &evaluator->variables.items[0].value;
}

static void bind(Evaluator *evaluator, const Pipeline *pipeline, size_t index, Node value)
{
    const char *name = pipeline->variables.items[index];
    if (pipeline->assigns)
        *variable_named(evaluator, name) = value;
    else
        PUSH(evaluator->state.arena, &evaluator->variables, (TemplateVariable){name, value});
}

static Node field_of(Evaluator *evaluator, Node receiver, const char *key)
{
    GoTemplateRun *run = evaluator->run;
    if (node_has_flag(receiver, VALUE_UNKNOWN) ||
        !gotemplate_charge(run, gotemplate_lookup_cost(receiver)))
        return receiver;
    if (node_exists(receiver) && !node_is_map(receiver))
        return gotemplate_fail(run, GOTEMPLATE_MISSING_KEY, ".%s is read from %s", key,
                               node_type_name(receiver));
    Node value = node_member(receiver, key);
    if (node_exists(value) || run->missing_key == MISSING_KEY_DEFAULT)
        return value;
    if (run->missing_key == MISSING_KEY_ERROR)
        return gotemplate_fail(run, GOTEMPLATE_MISSING_KEY, "there is no value for .%s", key);
    if (node_has_flag(receiver, VALUE_STRING_MAP))
        return node_from_text(run->arena, "");
    return node_exists(receiver) ? node_null() : NO_NODE;
}

static Node pipeline_value(Evaluator *evaluator, const Pipeline *pipeline, Node dot);
static Node operand_value(Evaluator *evaluator, const Operand *operand, Node dot);

/* `and` and `or` stop at the first argument that decides. */
static Node short_circuit(Evaluator *evaluator, Operands command, Node dot, const Node *piped)
{
    bool decisive = text_equal(command.items[0].name, "or");
    Node value = NO_NODE;
    if (command.count == 1 && !piped)
        gotemplate_fail(evaluator->run, GOTEMPLATE_INVALID, "%s has no arguments",
                        command.items[0].name);
    for (size_t i = 1; i < command.count; i++) {
        value = operand_value(evaluator, &command.items[i], dot);
        if (!gotemplate_use(&evaluator->state, value, false) ||
            gotemplate_is_true(value) == decisive)
            return value;
    }
    return piped ? *piped : value;
}

static Node call_value(Evaluator *evaluator, Operands command, Node dot, const Node *piped)
{
    const char *name = command.items[0].name;
    if (TEXT_IS_ONE_OF(name, "and", "or"))
        return short_circuit(evaluator, command, dot, piped);
    const TemplateFunction *function = gotemplate_function(name);
    if (!function)
        return gotemplate_fail(evaluator->run, GOTEMPLATE_UNSUPPORTED,
                               "the function %s is not evaluated", name);
    Nodes args = {0};
    for (size_t i = 1; i < command.count; i++)
        PUSH(evaluator->state.arena, &args, operand_value(evaluator, &command.items[i], dot));
    if (piped)
        PUSH(evaluator->state.arena, &args, *piped);
    if (!gotemplate_charge(evaluator->run, 8))
        return NO_NODE;
    return gotemplate_call(&evaluator->state, function, args);
}

static Node operand_value(Evaluator *evaluator, const Operand *operand, Node dot)
{
    Node value = operand->kind == TERM_DOT ? dot : operand->constant;
    Operand function = *operand;
    if (operand->kind == TERM_VARIABLE)
        value = *variable_named(evaluator, operand->name);
    else if (operand->kind == TERM_PIPELINE)
        value = pipeline_value(evaluator, operand->pipeline, dot);
    else if (operand->kind == TERM_FUNCTION)
        value = call_value(evaluator, (Operands){&function, 1, 1}, dot, NULL);
    EACH (key, operand->fields)
        value = field_of(evaluator, value, key);
    return value;
}

/* The value of the last command, before any variable gets it. */
static Node commands_value(Evaluator *evaluator, const Pipeline *pipeline, Node dot)
{
    Node value = NO_NODE;
    EACH (command, pipeline->commands) {
        const Operand *first = &command.items[0];
        const Node *piped = command_at.index ? &value : NULL;
        if (!gotemplate_charge(evaluator->run, command.count))
            return NO_NODE;
        if (first->kind == TERM_FUNCTION && !first->fields.count)
            value = call_value(evaluator, command, dot, piped);
        else if (command.count == 1 && !piped)
            value = operand_value(evaluator, first, dot);
        else /* such as a method of a version or a time, which no modelled function makes */
            gotemplate_fail(evaluator->run,
                            first->fields.count ? GOTEMPLATE_UNSUPPORTED : GOTEMPLATE_INVALID,
                            "what is no function gets arguments");
        value = node_is_set(value) ? value : NO_NODE; /* Go drops the interface around a nil */
    }
    return value;
}

static Node pipeline_value(Evaluator *evaluator, const Pipeline *pipeline, Node dot)
{
    Node value = commands_value(evaluator, pipeline, dot);
    if (pipeline->variables.count)
        bind(evaluator, pipeline, 0, value);
    return value;
}

static Flow run_actions(Evaluator *evaluator, TemplateActions actions, Node dot);

static Flow run_iteration(Evaluator *evaluator, const TemplateAction *range, Node key, Node item)
{
    size_t scope = evaluator->variables.count, count = range->pipeline->variables.count;
    if (count == 2)
        bind(evaluator, range->pipeline, 0, key);
    if (count)
        bind(evaluator, range->pipeline, count - 1, item);
    Flow flow = run_actions(evaluator, range->body, item);
    evaluator->variables.count = scope;
    return flow;
}

static Flow run_range(Evaluator *evaluator, const TemplateAction *range, Node dot)
{
    GoTemplateRun *run = evaluator->run;
    Node over = commands_value(evaluator, range->pipeline, dot);
    if (!gotemplate_use(&evaluator->state, over, false))
        return FLOW_ON;
    bool counts = node_type(over) == NODE_INT && !gotemplate_is_float(run->host, over);
    if (node_is_scalar(over) && !counts)
        gotemplate_fail(run, GOTEMPLATE_INVALID, "range cannot iterate over %s",
                        node_type_name(over));
    int64_t count = counts ? node_int(over, 0) : (int64_t)node_count(over);
    gotemplate_charge(run, node_count(over));
    Strings keys = gotemplate_sorted_keys(run->arena, over);
    for (int64_t i = 0; i < count && gotemplate_charge(run, 4 + gotemplate_lookup_cost(over));
         i++) {
        Node key =
            keys.count ? node_from_text(run->arena, keys.items[i]) : node_from_int(run->arena, i);
        Node item = keys.count ? node_member(over, keys.items[i]) : node_at(over, (size_t)i);
        if (run_iteration(evaluator, range, key, counts ? key : item) == FLOW_BREAK)
            break;
    }
    return count > 0 ? FLOW_ON : run_actions(evaluator, range->otherwise, dot);
}

static Flow run_condition(Evaluator *evaluator, const TemplateAction *action, Node dot)
{
    size_t scope = evaluator->variables.count;
    Node value = pipeline_value(evaluator, action->pipeline, dot);
    gotemplate_use(&evaluator->state, value, false);
    Flow flow = gotemplate_is_true(value)
                    ? run_actions(evaluator, action->body, action->kind == DO_WITH ? value : dot)
                    : run_actions(evaluator, action->otherwise, dot);
    evaluator->variables.count = scope;
    return flow;
}

static void run_print(Evaluator *evaluator, const Pipeline *pipeline, Node dot)
{
    GoTemplateRun *run = evaluator->run;
    Node value = pipeline_value(evaluator, pipeline, dot);
    if (pipeline->variables.count || !gotemplate_use(&evaluator->state, value, true))
        return;
    buffer_add(&evaluator->out,
               node_is_set(value) ? gotemplate_print(run->arena, run->host, value) : "<no value>");
    evaluator->printed = value;
}

static Flow run_actions(Evaluator *evaluator, TemplateActions actions, Node dot)
{
    Flow flow = FLOW_ON;
    EACH_REF (action, actions) {
        if (flow != FLOW_ON || !gotemplate_charge(evaluator->run, 1 + action->text.length / 8))
            break;
        if (action->kind == DO_TEXT)
            buffer_add_bytes(&evaluator->out, action->text.data, action->text.length);
        else if (action->kind == DO_PRINT)
            run_print(evaluator, action->pipeline, dot);
        else if (action->kind == DO_RANGE)
            flow = run_range(evaluator, action, dot);
        else if (action->kind == DO_IF || action->kind == DO_WITH)
            flow = run_condition(evaluator, action, dot);
        else
            flow = action->kind == DO_BREAK ? FLOW_BREAK : FLOW_CONTINUE;
    }
    return flow;
}

static bool mutates(const ParsedTemplate *parsed)
{
    EACH (name, parsed->functions) {
        const TemplateFunction *function = gotemplate_function(name);
        if (function && function->flags & CALL_MUTATES)
            return true;
    }
    return false;
}

static size_t count_values(Node value)
{
    size_t count = 1;
    for (size_t i = 0; i < node_count(value); i++)
        count += count_values(node_at(value, i));
    return count;
}

Node gotemplate_render(GoTemplateRun *run, Node template, Node data)
{
    run->problem = GOTEMPLATE_FINE;
    run->message = NULL;
    run->culprit = NO_NODE;
    Evaluator evaluator = {{run, run->arena, .data = data}, run, .out = buffer_new(run->arena)};
    ParsedTemplate parsed;
    if (!gotemplate_use(&evaluator.state, template, false) ||
        !gotemplate_parse(run, node_text(template), &parsed))
        return NO_NODE;
    if (mutates(&parsed) && gotemplate_charge(run, count_values(data)))
        evaluator.state.data = gotemplate_copy(run->arena, data);
    PUSH(run->arena, &evaluator.variables, (TemplateVariable){"$", evaluator.state.data});
    run_actions(&evaluator, parsed.actions, evaluator.state.data);
    if (run->problem)
        return NO_NODE;

    Node printed = evaluator.printed;
    bool is_copy = parsed.actions.count == 1 && parsed.actions.items[0].kind == DO_PRINT &&
                   node_is_scalar(printed) && printed.value->origin;
    Node result = node_placed(run->arena, node_from_text(run->arena, evaluator.out.text),
                              is_copy ? printed : template);
    return evaluator.state.read_secret ? node_with_flag(run->arena, result, VALUE_SECRET) : result;
}
