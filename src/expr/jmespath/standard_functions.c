/* The functions of the JMESPath specification. */
#include "base/utf8.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "expr/jmespath/function.h"

#include <math.h>

typedef struct {
    Node item, key;
} Keyed;

typedef VECTOR(Keyed) KeyedItems;

static Node absolute(const Call *call)
{
    return call_number(call, fabs(node_float(call->arguments[0], 0)));
}

static Node ceiling(const Call *call)
{
    return call_number(call, ceil(node_float(call->arguments[0], 0)));
}

static Node round_down(const Call *call)
{
    return call_number(call, floor(node_float(call->arguments[0], 0)));
}

static Node average(const Call *call)
{
    size_t count = node_count(call->arguments[0]);
    double total = 0;
    EACH_ITEM (item, call->arguments[0])
        total += node_float(item, 0);
    return count ? call_number(call, total / (double)count) : node_null();
}

static Node contains(const Call *call)
{
    Node subject = call->arguments[0], sought = call->arguments[1];
    EACH_ITEM (item, subject)
        if (node_equal(item, sought))
            return node_child(item, node_from_bool(true).value);
    return node_from_bool(node_is_string(subject) && node_is_string(sought) &&
                          strstr(node_text(subject), node_text(sought)));
}

static Node starts_with(const Call *call)
{
    return node_from_bool(text_starts_with(call_text(call, 0), call_text(call, 1)));
}

static Node ends_with(const Call *call)
{
    return node_from_bool(text_ends_with(call_text(call, 0), call_text(call, 1)));
}

static Node join(const Call *call)
{
    Strings parts = {0};
    EACH_ITEM (item, call->arguments[1])
        PUSH(call->arena, &parts, node_text(item));
    if (!call_charge_text(call, parts.count, node_bytes(call->arguments[0]).length))
        return NO_NODE;
    return node_from_text(call->arena, text_join(call->arena, parts, call_text(call, 0)));
}

static Node keys(const Call *call)
{
    Builder list = builder_new(call->arena, NO_NODE);
    EACH_MEMBER (key, value, call->arguments[0])
        builder_add(&list, node_placed(call->arena, node_from_text(call->arena, key), value));
    return builder_list(&list);
}

static Node values(const Call *call)
{
    Builder list = builder_new(call->arena, NO_NODE);
    EACH_MEMBER (key, value, call->arguments[0])
        builder_add(&list, value);
    return builder_list(&list);
}

static Node length(const Call *call)
{
    Node subject = call->arguments[0];
    size_t count = node_is_string(subject) ? utf8_count(node_bytes(subject)) : node_count(subject);
    return node_from_int(call->arena, (int64_t)count);
}

static Node map(const Call *call)
{
    Builder list = builder_new(call->arena, NO_NODE);
    EACH_ITEM (item, call->arguments[1])
        builder_add(&list, jmespath_evaluate(call->search, call->reference, item));
    return builder_list(&list);
}

static Node merge(const Call *call)
{
    Map members = {0};
    for (size_t i = 0; i < call->count; i++)
        EACH_MEMBER (key, value, call->arguments[i])
            map_put(call->arena, &members, key, value.value);
    return jmespath_map_of(call->arena, &members);
}

static Node not_null(const Call *call)
{
    for (size_t i = 0; i < call->count; i++)
        if (node_is_set(call->arguments[i]))
            return call->arguments[i];
    return node_null();
}

static Node reverse_text(Arena *arena, Bytes text)
{
    char *reversed = arena_bytes(arena, text.length + 1);
    for (size_t start = 0, end = 0; end < text.length; start = end) {
        utf8_next(text, &end);
        memcpy(reversed + text.length - end, text.data + start, end - start);
    }
    return node_from_bytes(arena, (Bytes){reversed, text.length});
}

static Node reverse(const Call *call)
{
    Node subject = call->arguments[0];
    if (node_is_string(subject))
        return reverse_text(call->arena, node_bytes(subject));
    Builder list = builder_new(call->arena, NO_NODE);
    for (size_t i = node_count(subject); i > 0; i--)
        builder_add(&list, node_at(subject, i - 1));
    return builder_list(&list);
}

static int compare_keyed(const void *first, const void *second)
{
    Node a = ((const Keyed *)first)->key, b = ((const Keyed *)second)->key;
    if (node_is_string(a))
        return strcmp(node_text(a), node_text(b));
    return (node_float(a, 0) > node_float(b, 0)) - (node_float(a, 0) < node_float(b, 0));
}

/* The first argument's items in order: of what the reference gives, if there is one. */
static KeyedItems sorted(const Call *call)
{
    KeyedItems all = {0};
    EACH_ITEM (item, call->arguments[0]) {
        Node key = call->reference ? jmespath_evaluate(call->search, call->reference, item) : item;
        Node first = all.count ? all.items[0].key : key;
        if (node_has_flag(key, VALUE_UNKNOWN))
            jmespath_fail_on_unknown(call->search, key);
        if (node_is_string(first) ? !node_is_string(key) : !node_is_number(key))
            jmespath_fail(call->search, JMESPATH_INVALID_TYPE, "%s() cannot order by %s",
                          call->name, node_type_name(key));
        if (call->search->problem)
            return (KeyedItems){0};
        PUSH(call->arena, &all, (Keyed){item, key});
    }
    SORT(call->arena, all, compare_keyed);
    return all;
}

static Node sort(const Call *call)
{
    Builder list = builder_new(call->arena, NO_NODE);
    EACH (keyed, sorted(call))
        builder_add(&list, keyed.item);
    return builder_list(&list);
}

static Node least(const Call *call)
{
    KeyedItems all = sorted(call);
    return all.count ? all.items[0].item : node_null();
}

static Node greatest(const Call *call)
{
    KeyedItems all = sorted(call);
    EACH_REF (keyed, all)
        if (compare_keyed(keyed, &all.items[all.count - 1]) == 0)
            return keyed->item;
    return node_null();
}

static Node to_array(const Call *call)
{
    Node subject = call->arguments[0];
    return node_is_list(subject) ? subject : node_append(call->arena, NO_NODE, subject);
}

static Node to_string(const Call *call)
{
    Node subject = call->arguments[0];
    if (node_is_string(subject))
        return subject;
    return node_from_text(call->arena,
                          json_write(call->arena, subject, WRITE_AS_GO | WRITE_SECRETS));
}

static Node to_number(const Call *call)
{
    Node subject = call->arguments[0];
    double number;
    if (node_is_string(subject) && text_to_float(node_text(subject), &number))
        return node_from_float(call->arena, number);
    return node_is_number(subject) ? subject : node_null();
}

static Node type(const Call *call)
{
    static const char *const names[] = {
        [NODE_ABSENT] = "null", [NODE_NULL] = "null",    [NODE_BOOL] = "boolean",
        [NODE_INT] = "number",  [NODE_FLOAT] = "number", [NODE_STRING] = "string",
        [NODE_LIST] = "array",  [NODE_MAP] = "object",
    };
    return node_from_text(call->arena, names[node_type(call->arguments[0])]);
}

const JmespathFunction jmespath_standard_functions[] = {
    {"abs", absolute, {A_NUMBER}, 0},
    {"avg", average, {NUMBERS}, 0},
    {"ceil", ceiling, {A_NUMBER}, 0},
    {"contains", contains, {A_LIST | A_STRING, ANYTHING}, 0},
    {"ends_with", ends_with, {A_STRING, A_STRING}, 0},
    {"floor", round_down, {A_NUMBER}, 0},
    {"join", join, {A_STRING, STRINGS}, 0},
    {"keys", keys, {A_MAP}, SHALLOW},
    {"length", length, {A_STRING | A_LIST | A_MAP}, SHALLOW},
    {"map", map, {A_REFERENCE, A_LIST}, SHALLOW},
    {"max", greatest, {NUMBERS | STRINGS}, 0},
    {"max_by", greatest, {A_LIST, A_REFERENCE}, SHALLOW},
    {"merge", merge, {A_MAP}, VARIADIC | SHALLOW},
    {"min", least, {NUMBERS | STRINGS}, 0},
    {"min_by", least, {A_LIST, A_REFERENCE}, SHALLOW},
    {"not_null", not_null, {ANYTHING}, VARIADIC | SHALLOW},
    {"reverse", reverse, {A_STRING | A_LIST}, SHALLOW},
    {"sort", sort, {NUMBERS | STRINGS}, 0},
    {"sort_by", sort, {A_LIST, A_REFERENCE}, SHALLOW},
    {"starts_with", starts_with, {A_STRING, A_STRING}, 0},
    {"to_array", to_array, {ANYTHING}, SHALLOW},
    {"to_number", to_number, {ANYTHING}, 0},
    {"to_string", to_string, {ANYTHING}, 0},
    {"type", type, {ANYTHING}, SHALLOW},
    {"values", values, {A_MAP}, SHALLOW},
    {0},
};
