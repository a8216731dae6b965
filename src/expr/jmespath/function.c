#include "expr/jmespath/function.h"

#include "doc/edit.h"
#include "doc/json.h"

#include <math.h>

static const JmespathFunction *const libraries[] = {
    jmespath_standard_functions,   jmespath_text_functions, jmespath_data_functions,
    jmespath_arithmetic_functions, jmespath_time_functions,
};

const JmespathFunction *jmespath_function(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        for (const JmespathFunction *function = libraries[i]; function->name; function++)
            if (text_equal(function->name, name))
                return function;
    return NULL;
}

Node call_bad_argument(const Call *call, Node value, const char *why)
{
    return jmespath_fail(call->search, JMESPATH_INVALID_VALUE, "%s() cannot take %s: %s",
                         call->name, node_show(call->arena, value), why);
}

Node call_number(const Call *call, double number)
{
    if (!isfinite(number))
        return jmespath_fail(call->search, JMESPATH_INVALID_VALUE, "%s() overflows", call->name);
    return node_from_float(call->arena, number);
}

bool call_charge_text(const Call *call, size_t count, size_t size)
{
    return jmespath_charge(call->search, count * size / 16);
}

Node jmespath_map_of(Arena *arena, const Map *members)
{
    Builder map = builder_new(arena, NO_NODE);
    EACH (entry, members->entries)
        builder_put(&map, entry.key, node_of(entry.value));
    return builder_map(&map);
}

static bool is_list_of(Node list, unsigned types)
{
    EACH_ITEM (item, list)
        if (!(types & 1U << node_type(item)))
            return false;
    return node_is_list(list);
}

static bool accepts(unsigned parameter, Node argument)
{
    return parameter & 1U << node_type(argument) ||
           (parameter & NUMBERS && is_list_of(argument, A_NUMBER)) ||
           (parameter & STRINGS && is_list_of(argument, A_STRING));
}

static bool has_arity(JmespathSearch *search, const JmespathFunction *function, size_t count)
{
    size_t wanted = 0;
    while (wanted < COUNT_OF(function->parameters) && function->parameters[wanted])
        wanted++;
    if (function->traits & VARIADIC ? count < wanted : count != wanted)
        jmespath_fail(search, JMESPATH_INVALID_ARITY, "%s() takes %s, not %zu", function->name,
                      text_count(search->arena, (int64_t)wanted, "argument"), count);
    return !search->problem;
}

/* Lists and maps are marked too, since their keys may be what is secret. */
static Node as_secret(Arena *arena, Node node)
{
    if (!node_is_set(node))
        return node;
    Editor children = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&children, i, as_secret(arena, node_at(node, i)));
    return node_with_flag(arena, editor_finish(&children), VALUE_SECRET);
}

/* Gives the flags of what the function will read of it. */
static unsigned check_argument(Call *call, const JmespathFunction *function, size_t index,
                               const Jmespath *written)
{
    Node argument = call->arguments[index];
    unsigned parameter = function->parameters[function->traits & VARIADIC ? 0 : index];
    bool is_reference = written->form == FORM_REFERENCE;
    if (is_reference && parameter == A_REFERENCE) {
        call->reference = written->left;
        return 0;
    }
    unsigned flags = 0;
    if (function->traits & SHALLOW && node_count(argument)) {
        jmespath_charge(call->search, node_count(argument));
        flags = argument.value->flags;
    } else {
        flags = jmespath_charge_value(call->search, argument);
    }
    if (flags & VALUE_UNKNOWN)
        jmespath_fail_on_unknown(call->search, argument);
    if (is_reference || !accepts(parameter, argument))
        jmespath_fail(call->search, JMESPATH_INVALID_TYPE, "%s() cannot take %s as argument %zu",
                      call->name, is_reference ? "an expression" : node_type_name(argument),
                      index + 1);
    return flags;
}

static bool compile_regex(Call *call)
{
    Error error = {.arena = call->arena};
    if (!call->regex && call_charge_text(call, 1000, 1))
        call->regex = regex_compile(call->arena, call_text(call, 0), &error);
    if (!call->regex)
        call_bad_argument(call, call->arguments[0], "it is no regular expression");
    return call->regex != NULL;
}

Node jmespath_call(JmespathSearch *search, const Jmespath *expression, Node current)
{
    const JmespathFunction *function = expression->function;
    if (!function)
        return jmespath_fail(search, JMESPATH_UNKNOWN_FUNCTION, "there is no function %s()",
                             expression->name);
    if (!has_arity(search, function, expression->parts.count))
        return NO_NODE;

    Node *arguments = NEW_ARRAY(search->arena, Node, expression->parts.count);
    Call call = {search, search->arena,    function->name, arguments, expression->parts.count,
                 NULL,   expression->regex};
    const Value *place = NULL;
    unsigned flags = 0;
    for (size_t i = 0; i < call.count && !search->problem; i++) {
        arguments[i] = jmespath_evaluate(search, expression->parts.items[i], current);
        flags |= check_argument(&call, function, i, expression->parts.items[i]);
        place = place ? place : arguments[i].nearest;
    }
    if (search->problem || (function->traits & TAKES_REGEX && !compile_regex(&call))) {
        search->culprit.nearest = place;
        return NO_NODE;
    }
    Node result = function->run(&call);
    if (flags & VALUE_SECRET)
        jmespath_charge_value(search, result);
    if (flags & VALUE_SECRET && !search->problem)
        result = as_secret(search->arena, result);
    return (Node){result.value, result.nearest ? result.nearest : place};
}
