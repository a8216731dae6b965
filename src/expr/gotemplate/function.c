#include "expr/gotemplate/function.h"

#include <ctype.h>

enum { BYTES_PER_COST = 8 };

Node gotemplate_fail(GoTemplateRun *run, GoTemplateProblem problem, const char *format, ...)
{
    if (run->problem)
        return NO_NODE;
    va_list arguments;
    va_start(arguments, format);
    run->problem = problem;
    run->message = text_vformat(run->arena, format, arguments);
    va_end(arguments);
    return NO_NODE;
}

bool gotemplate_charge(GoTemplateRun *run, size_t cost)
{
    run->cost += cost < GOTEMPLATE_MAX_COST ? cost : GOTEMPLATE_MAX_COST + 1;
    if (run->cost > GOTEMPLATE_MAX_COST)
        gotemplate_fail(run, GOTEMPLATE_UNSUPPORTED, "it takes too much work");
    return !run->problem;
}

bool gotemplate_reserve(const TemplateCall *call, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    return gotemplate_charge(call->state->run, bytes / BYTES_PER_COST);
}

Node gotemplate_reject(const TemplateCall *call, const char *why)
{
    return gotemplate_fail(call->state->run, GOTEMPLATE_INVALID, "%s %s", call->name, why);
}

Node gotemplate_decline(const TemplateCall *call, const char *when)
{
    return gotemplate_fail(call->state->run, GOTEMPLATE_UNSUPPORTED, "%s is not evaluated %s",
                           call->name, when);
}

static bool use(TemplateState *state, Node value, bool deep, size_t depth)
{
    GoTemplateRun *run = state->run;
    if (node_has_flag(value, VALUE_UNKNOWN) && !run->problem) {
        run->culprit = value;
        gotemplate_fail(run, GOTEMPLATE_UNKNOWN, "it needs a value that is not known");
    }
    if (depth > GOTEMPLATE_MAX_DEPTH)
        gotemplate_fail(run, GOTEMPLATE_UNSUPPORTED, "a value nests too deep");
    state->read_secret |= node_has_flag(value, VALUE_SECRET);
    size_t lookup = gotemplate_lookup_cost(value);
    if (!gotemplate_charge(run, lookup + node_bytes(value).length / BYTES_PER_COST))
        return false;
    for (size_t i = 0; deep && i < node_count(value); i++) {
        if (node_is_map(value))
            gotemplate_charge(run, lookup + strlen(value.value->members[i].key) / BYTES_PER_COST);
        if (!use(state, node_at(value, i), true, depth + 1))
            return false;
    }
    return true;
}

bool gotemplate_use(TemplateState *state, Node value, bool deep)
{
    return use(state, value, deep, 0);
}

bool gotemplate_is_true(Node value)
{
    if (node_is_number(value))
        return node_float(value, 0) != 0;
    return node_is_string(value) ? *node_text(value) : node_is_true(value) || node_count(value);
}

bool gotemplate_is_float(GoTemplateHost host, Node value)
{
    bool is_written = node_type(value) == NODE_INT && value.value->origin;
    return node_type(value) == NODE_FLOAT || (is_written && host == GOTEMPLATE_ARGO_CD);
}

Strings gotemplate_sorted_keys(Arena *arena, Node map)
{
    Strings keys = {0};
    EACH_MEMBER (key, value, map)
        PUSH(arena, &keys, key);
    SORT(arena, keys, strings_compare);
    return keys;
}

Node gotemplate_string_map(Arena *arena, Node map)
{
    return node_is_map(map) ? node_with_flag(arena, map, VALUE_STRING_MAP) : map;
}

Node gotemplate_copy(Arena *arena, Node value)
{
    if (!node_is_map(value) && !node_is_list(value))
        return value;
    Editor copy = editor_new(arena, value);
    for (size_t i = 0; i < node_count(value); i++)
        editor_set(&copy, i, gotemplate_copy(arena, node_at(value, i)));
    return node_with_flag(arena, editor_finish(&copy), value.value->flags);
}

const TemplateFunction *gotemplate_function(const char *name)
{
    static const TemplateFunction *const tables[] = {gotemplate_builtins, gotemplate_text_functions,
                                                     gotemplate_collection_functions,
                                                     gotemplate_conversion_functions};
    char initial = *name;
    if (text_starts_with(name, "must") && isupper((unsigned char)name[4])) {
        name += 4;
        initial = (char)tolower((unsigned char)*name);
    }
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const TemplateFunction *function = tables[i]; function->name; function++)
            if (*function->name == initial && text_equal(function->name + 1, name + 1))
                return function;
    return NULL;
}

/* The type that `value` should have been, or NULL where it fits. */
static const char *wanted_type(GoTemplateHost host, char parameter, Node value)
{
    switch (parameter) {
    case 's':
        return node_is_string(value) ? NULL : "a string";
    case 'i':
        return node_type(value) == NODE_INT && !gotemplate_is_float(host, value) ? NULL : "an int";
    case 'b':
        return node_type(value) == NODE_BOOL ? NULL : "a boolean";
    case 'l':
        return node_is_list(value) ? NULL : "a list";
    case 'm':
        return node_is_map(value) || !node_is_set(value) ? NULL : "a map";
    default:
        return NULL;
    }
}

Node gotemplate_call(TemplateState *state, const TemplateFunction *function, Nodes args)
{
    TemplateCall call = {state, state->arena, function->name, args.items, args.count};
    bool is_variadic = strchr(function->parameters, '*');
    size_t fixed = strlen(function->parameters) - (is_variadic ? 2 : 0);
    if (args.count < fixed || (args.count > fixed && !is_variadic))
        return gotemplate_reject(&call, "has the wrong number of arguments");
    EACH (arg, args) {
        if (!gotemplate_use(state, arg, !(function->flags & CALL_SHALLOW)))
            return NO_NODE;
        char parameter = function->parameters[arg_at.index < fixed ? arg_at.index : fixed];
        const char *wanted = wanted_type(state->run->host, parameter, arg);
        if (wanted)
            return gotemplate_reject(&call, text_format(state->arena, "wants %s, and gets %s",
                                                        wanted, node_type_name(arg)));
    }
    return function->call(&call);
}
