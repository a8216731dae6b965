/* Walks the checked tree. Errors and unknowns are values, which only && and || can absorb. */
#include "expr/cel/library/library.h"
#include "expr/cel/syntax.h"

enum { MAX_NESTING = 32 }; /* of variables that are defined by other variables */

CelValue cel_no_overload(CelRun *run, const char *name, const CelValue *args, size_t count)
{
    Strings types = {0};
    for (size_t i = 0; i < count; i++) {
        if (cel_failed(args[i]))
            return args[i];
        PUSH(run->arena, &types, cel_type_name(args[i]));
    }
    return cel_error(run, "no such overload: '%s' of (%s)", name + (*name == '.'),
                     text_join(run->arena, types, ", "));
}

CelValue cel_variable(CelRun *run, size_t slot)
{
    if (!run->variables[slot].kind) {
        CelValue value = run->resolve(run, slot);
        run->variables[slot] = value;
    }
    return run->variables[slot];
}

static CelValue list_item(CelRun *run, CelValue list, CelValue index)
{
    CelValue whole = index;
    if (index.kind == CEL_DOUBLE && index.real > -1e18 && index.real < 1e18)
        whole = cel_int((int64_t)index.real);
    if ((whole.kind != CEL_INT && whole.kind != CEL_UINT) || cel_compare(whole, index) != CEL_EQUAL)
        return cel_no_overload(run, "[]", (CelValue[]){list, index}, 2);
    return whole.natural < list.length ? cel_item(run, list, whole.natural) : (CelValue){0};
}

static CelValue step_access(CelRun *run, const Expr *expr)
{
    CelValue target = cel_step(run, operand(expr, 0));
    if (cel_failed(target))
        return target;
    bool optional = expr->optional || target.kind == CEL_OPTIONAL;
    if (target.kind == CEL_OPTIONAL)
        target = cel_unwrap(target);
    CelValue key =
        expr->kind == EXPR_INDEX && target.kind ? cel_step(run, operand(expr, 1)) : expr->value;
    if (cel_failed(key))
        return key;

    CelValue found = {0};
    if (target.kind == CEL_MAP)
        found = cel_find(run, target, key);
    else if (target.kind == CEL_LIST)
        found = list_item(run, target, key);

    if (expr->kind == EXPR_HAS)
        return found.kind == CEL_ERROR ? found : cel_bool(found.kind != CEL_UNSET);
    if (optional)
        return found.kind ? cel_some(run, found) : cel_none();
    if (found.kind)
        return found;
    cel_note_read(run, target);
    return cel_error(run, target.kind == CEL_LIST ? "index out of bounds: %s" : "no such key: %s",
                     cel_show(run, key));
}

static inline bool takes(const Overload *overload, const CelCall *call)
{
    for (size_t i = 0; i < call->count; i++) {
        const CelType *parameter = overload->parameters[i];
        CelValue given = call->args[i];
        if (parameter->kind != CEL_DYN &&
            (parameter->kind != given.kind ||
             (given.kind == CEL_OPAQUE && !text_equal(parameter->name, given.opaque->type_name))))
            return false;
    }
    return true;
}

static CelValue invoke(const CelFunction *function, CelCall *call)
{
    CelRun *run = call->run;
    if (function->variant == CEL_TAKES_PATTERN && !call->regex) {
        enum { COMPILATION_COST = 200 };
        Error error = {.arena = run->arena};
        if (!cel_spend(run, COMPILATION_COST + call->args[1].length))
            return cel_give_up(run);
        call->regex = cel_compile_pattern(run->arena, call->args[1], &error);
        if (!call->regex)
            return cel_error(run, "bad regular expression: %s", error.message);
    }
    call->variant = function->variant;
    return function->call(call);
}

static CelValue step_call(CelRun *run, const Expr *expr)
{
    if (!expr->overloads.count)
        return cel_no_overload(run, expr->name, NULL, 0);
    CelCall call = {.run = run, .count = expr->operands.count, .regex = expr->regex};
    bool secret = false;
    for (size_t i = 0; i < call.count; i++) {
        CelValue argument = cel_step(run, operand(expr, i));
        if (cel_failed(argument))
            return argument;
        if (argument.kind == CEL_STRING || argument.kind == CEL_BYTES)
            cel_spend(run, argument.length / 64);
        secret |= argument.secret;
        call.args[i] = argument;
    }
    if (cel_is_exhausted(run))
        return cel_give_up(run);

    const Overload *overload = expr->overloads.items, *end = overload + expr->overloads.count;
    while (overload < end && !takes(overload, &call))
        overload++;
    if (overload == end)
        return cel_no_overload(run, expr->name, call.args, call.count);

    run->saw_secret = secret;
    run->saw_unknown = NULL;
    CelValue result = invoke(overload->function, &call);
    if (run->saw_unknown)
        return cel_unknown(run->saw_unknown);
    if (run->saw_secret && result.kind == CEL_ERROR)
        return cel_error(run, "'%s' fails on a secret value", expr->name + (*expr->name == '.'));
    /* A container that is made of secret items need not hide its other items. */
    result.secret |= result.kind == CEL_LIST || result.kind == CEL_MAP ? secret : run->saw_secret;
    return result;
}

CelValue cel_add_entry(CelRun *run, CelValues *pairs, CelValue key, CelValue value)
{
    if (key.kind != CEL_STRING && (key.kind < CEL_BOOL || key.kind > CEL_UINT))
        return cel_error(run, "a %s cannot be a key", cel_type_name(key));
    if (cel_find(run, cel_map(*pairs), key).kind)
        return cel_error(run, "repeated key: %s", cel_show(run, key));
    PUSH(run->arena, pairs, key);
    PUSH(run->arena, pairs, value);
    return (CelValue){0};
}

static CelValue step_entry(CelRun *run, const Expr *entry)
{
    CelValue value = cel_step(run, entry);
    if (!entry->if_present)
        return value;
    return value.kind == CEL_OPTIONAL ? cel_unwrap(value) : cel_no_overload(run, "?", &value, 1);
}

static CelValue step_literal(CelRun *run, const Expr *expr)
{
    bool is_map = expr->kind == EXPR_MAP;
    size_t count = expr->operands.count;
    CelValues items = {NEW_ARRAY(run->arena, CelValue, count), 0, count};
    for (size_t i = 0; i < count; i++) {
        CelValue key = is_map ? cel_step(run, operand(expr, i++)) : cel_null();
        CelValue value = cel_failed(key) ? key : step_entry(run, operand(expr, i));
        if (is_map && value.kind && !cel_failed(value))
            value = cel_add_entry(run, &items, key, value);
        if (cel_failed(value))
            return value;
        if (value.kind)
            items.items[items.count++] = value;
    }
    return is_map ? cel_map(items) : cel_list(items);
}

static CelValue step_logic(CelRun *run, const Expr *expr)
{
    bool decisive = expr->kind == EXPR_OR;
    CelValue result = cel_bool(!decisive);
    for (size_t i = 0; i < expr->operands.count; i++) {
        CelValue term = cel_step(run, operand(expr, i));
        if (term.kind == CEL_BOOL && term.integer == decisive)
            return term;
        if (term.kind == CEL_UNKNOWN || (term.kind != CEL_BOOL && result.kind == CEL_BOOL))
            result = cel_no_overload(run, expr->name, &term, 1);
    }
    return result;
}

static CelValue step_choice(CelRun *run, const Expr *expr)
{
    CelValue condition = cel_step(run, operand(expr, 0));
    if (condition.kind != CEL_BOOL)
        return cel_no_overload(run, expr->name, &condition, 1);
    return cel_step(run, operand(expr, condition.integer ? 1 : 2));
}

/* A value that is not an optional is returned as it is, as in cel-go. */
static CelValue step_fallback(CelRun *run, const Expr *expr)
{
    CelValue first = cel_step(run, operand(expr, 0));
    if (first.kind != CEL_OPTIONAL)
        return first;
    if (!first.held)
        return cel_step(run, operand(expr, 1));
    return expr->optional ? first : cel_unwrap(first);
}

static CelValue step_bind(CelRun *run, const Expr *expr)
{
    CelValue value = cel_step(run, operand(expr, 0));
    if (expr->macro != MACRO_BIND) {
        if (value.kind != CEL_OPTIONAL)
            return cel_no_overload(run, expr->name, &value, 1);
        if (!value.held)
            return value;
        value = cel_unwrap(value);
    }
    run->locals[expr->slot] = value;
    CelValue result = cel_step(run, operand(expr, 1));
    return expr->macro == MACRO_OPTIONAL_MAP ? cel_some(run, result) : result;
}

static CelValue step_constant(CelRun *run, const Expr *expr)
{
    (void)run;
    return expr->value;
}

static CelValue step_undeclared(CelRun *run, const Expr *expr)
{
    return cel_error(run, "undeclared reference to '%s'", expr->name);
}

static CelValue step_variable(CelRun *run, const Expr *expr)
{
    return cel_variable(run, expr->slot);
}

static CelValue step_local(CelRun *run, const Expr *expr)
{
    return run->locals[expr->slot];
}

CelValue cel_step(CelRun *run, const Expr *expr)
{
    static CelValue (*const steps[])(CelRun *, const Expr *) = {
        [EXPR_CONSTANT] = step_constant, [EXPR_NAME] = step_undeclared,
        [EXPR_SELECT] = step_access,     [EXPR_INDEX] = step_access,
        [EXPR_HAS] = step_access,        [EXPR_CALL] = step_call,
        [EXPR_LIST] = step_literal,      [EXPR_MAP] = step_literal,
        [EXPR_AND] = step_logic,         [EXPR_OR] = step_logic,
        [EXPR_CHOICE] = step_choice,     [EXPR_VARIABLE] = step_variable,
        [EXPR_LOCAL] = step_local,       [EXPR_FALLBACK] = step_fallback,
        [EXPR_LOOP] = cel_loop,          [EXPR_BIND] = step_bind,
    };
    run->budget--;
    return steps[expr->kind](run, expr);
}

CelValue cel_evaluate(CelRun *run, const CelProgram *program)
{
    if (run->nesting == MAX_NESTING || cel_is_exhausted(run))
        return cel_give_up(run);
    CelValue locals[CEL_MAX_LOCALS], *outer = run->locals;
    run->locals = locals;
    run->nesting++;
    CelValue result = cel_step(run, program);
    run->nesting--;
    run->locals = outer;
    return cel_is_exhausted(run) ? cel_give_up(run) : result;
}

const char *cel_message(CelRun *run, const CelProgram *program)
{
    enum { LONGEST = 5 << 10 };
    CelValue made = cel_evaluate(run, program);
    bool usable = made.kind == CEL_STRING && !made.secret && made.length <= LONGEST;
    return usable ? text_trim(run->arena, cel_terminated(run, made)) : "";
}
