/* The functions of text/template itself, and Sprig's for choosing among values. */
#include "expr/gotemplate/function.h"

#include <ctype.h>

static Node negate(const TemplateCall *call)
{
    return node_from_bool(!gotemplate_is_true(call->args[0]));
}

static Node length(const TemplateCall *call)
{
    Node value = call->args[0];
    if (node_is_string(value))
        return node_from_int(call->arena, (int64_t)strlen(node_text(value)));
    if (!node_is_list(value) && !node_is_map(value))
        return gotemplate_reject(call, "wants a string, a list or a map");
    return node_from_int(call->arena, (int64_t)node_count(value));
}

static Node index_into(const TemplateCall *call)
{
    Node value = call->args[0];
    for (size_t i = 1; i < call->count && !node_has_flag(value, VALUE_UNKNOWN); i++) {
        Node key = call->args[i];
        int64_t position = node_int(key, -1);
        if (node_is_map(value) && node_is_string(key)) {
            Node zero =
                node_has_flag(value, VALUE_STRING_MAP) ? node_from_text(call->arena, "") : NO_NODE;
            value = node_member(value, node_text(key));
            value = node_exists(value) ? value : zero;
        } else if (node_is_list(value) && position >= 0 && (size_t)position < node_count(value)) {
            value = node_at(value, (size_t)position);
        } else if (node_is_string(value)) {
            return gotemplate_decline(call, "on a string");
        } else {
            return gotemplate_reject(call, text_format(call->arena, "finds no such position in %s",
                                                       node_type_name(value)));
        }
    }
    return value;
}

/* Go compares only values of one type. An int and a float64 are let pass, since documents do not
 * tell 1.0 from 1. */
static bool are_comparable(Node a, Node b)
{
    return node_is_scalar(a) &&
           (node_type(a) == node_type(b) || (node_is_number(a) && node_is_number(b)));
}

static Node equals(const TemplateCall *call)
{
    Node first = call->args[0];
    bool found = false;
    for (size_t i = 1; i < call->count && !found; i++) {
        Node other = call->args[i];
        if (!node_is_set(first) || !node_is_set(other))
            found = node_is_set(first) == node_is_set(other);
        else if (are_comparable(first, other))
            found = node_equal(first, other);
        else
            return gotemplate_reject(call, "compares values of different types");
    }
    return node_from_bool(found == call_is(call, "eq"));
}

/* lt, le, gt and ge. */
static Node orders(const TemplateCall *call)
{
    Node a = call->args[0], b = call->args[1];
    if (!are_comparable(a, b) || node_type(a) == NODE_BOOL)
        return gotemplate_reject(call, "compares values that have no order");
    double difference = node_is_string(a) ? (double)strcmp(node_text(a), node_text(b))
                                          : node_float(a, 0) - node_float(b, 0);
    if (difference == 0)
        return node_from_bool(call->name[1] == 'e');
    return node_from_bool((difference < 0) == (call->name[0] == 'l'));
}

/* `print` puts a space between two values of which neither is a string, `println` between any. */
static Node print(const TemplateCall *call)
{
    bool is_line = call_is(call, "println");
    Buffer out = buffer_new(call->arena);
    for (size_t i = 0; i < call->count; i++) {
        if (i &&
            (is_line || (!node_is_string(call->args[i - 1]) && !node_is_string(call->args[i]))))
            buffer_add_char(&out, ' ');
        buffer_add(&out, call_printed(call, call->args[i]));
    }
    buffer_add(&out, is_line ? "\n" : "");
    return node_from_text(call->arena, out.text);
}

static Node url_query(const TemplateCall *call)
{
    Buffer out = buffer_new(call->arena);
    for (const char *c = call_printed(call, call->args[0]); *c; c++) {
        if (isalnum((unsigned char)*c) || strchr("-_.~", *c))
            buffer_add_char(&out, *c);
        else if (*c == ' ')
            buffer_add_char(&out, '+');
        else
            buffer_format(&out, "%%%02X", (unsigned char)*c);
    }
    return node_from_text(call->arena, out.text);
}

static Node default_value(const TemplateCall *call)
{
    return call->args[call->count > 1 && gotemplate_is_true(call->args[1])];
}

static Node coalesce(const TemplateCall *call)
{
    for (size_t i = 0; i < call->count; i++)
        if (gotemplate_is_true(call->args[i]))
            return call->args[i];
    return NO_NODE;
}

static Node any_or_all(const TemplateCall *call)
{
    size_t held = 0;
    for (size_t i = 0; i < call->count; i++)
        held += gotemplate_is_true(call->args[i]);
    return node_from_bool(call_is(call, "any") ? held > 0 : held == call->count);
}

static Node ternary(const TemplateCall *call)
{
    return call->args[node_is_true(call->args[2]) ? 0 : 1];
}

static Node fail_on_purpose(const TemplateCall *call)
{
    return gotemplate_reject(call, "is called");
}

static Node inputs(const TemplateCall *call)
{
    if (call->state->run->host != GOTEMPLATE_FLUX_OPERATOR)
        return gotemplate_reject(call, "is no function");
    return call->state->data;
}

const TemplateFunction gotemplate_builtins[] = {
    {"not", "a", negate, CALL_SHALLOW},
    {"len", "a", length, CALL_SHALLOW},
    {"index", "aa*", index_into, CALL_SHALLOW},
    {"eq", "aaa*", equals, CALL_SHALLOW},
    {"ne", "aa", equals, CALL_SHALLOW},
    {"lt", "aa", orders, 0},
    {"le", "aa", orders, 0},
    {"gt", "aa", orders, 0},
    {"ge", "aa", orders, 0},
    {"print", "a*", print, 0},
    {"println", "a*", print, 0},
    {"printf", "sa*", gotemplate_printf, 0},
    {"urlquery", "a", url_query, 0},
    {"default", "aa*", default_value, CALL_SHALLOW},
    {"empty", "a", negate, CALL_SHALLOW},
    {"coalesce", "a*", coalesce, CALL_SHALLOW},
    {"any", "a*", any_or_all, CALL_SHALLOW},
    {"all", "a*", any_or_all, CALL_SHALLOW},
    {"ternary", "aab", ternary, CALL_SHALLOW},
    {"fail", "s", fail_on_purpose, 0},
    {"inputs", "", inputs, 0},
    {0},
};
