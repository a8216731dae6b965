#include "systems/kyverno/classic/operators.h"

#include "base/duration.h"
#include "base/semver.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "kube/quantity.h"
#include "systems/kyverno/classic/pattern.h"

#include <strings.h>

/* How a key may relate to a value; 0 is "not comparable". */
enum { LESS = 1, SAME = 2, MORE = 4, DIFFERENT = LESS | MORE };
/* What a set operator asks of the key's items. */
enum { INSIDE = 1, EVERY = 2 };

#define ORDER(a, b) ((a) < (b) ? LESS : (a) > (b) ? MORE : SAME)

static bool is_duration(Node node, double *seconds)
{
    int64_t nanos;
    if (!node_is_string(node) || node_is(node, "0") || !duration_parse(node_text(node), &nanos))
        return false;
    *seconds = (double)nanos / (double)NANOS_PER_SECOND;
    return true;
}

/* Beside a duration, a number counts seconds. */
static unsigned order_as_durations(Node key, Node value)
{
    double a = node_float(key, 0), b = node_float(value, 0);
    bool key_is = is_duration(key, &a), value_is = is_duration(value, &b);
    bool comparable = key_is ? value_is || node_is_number(value) : value_is && node_is_number(key);
    return comparable ? ORDER(a, b) : 0;
}

static unsigned order_as_quantities(Node key, Node value)
{
    Quantity a, b;
    bool comparable = node_is_string(key) && node_is_string(value) &&
                      quantity_parse(node_text(key), &a) && quantity_parse(node_text(value), &b);
    return comparable ? ORDER(quantity_compare(a, b), 0) : 0;
}

static unsigned order_as_numbers(Node key, Node value)
{
    double a, b;
    return text_to_float(node_text(key), &a) && text_to_float(node_text(value), &b) ? ORDER(a, b)
                                                                                    : 0;
}

static unsigned order_as_versions(Node key, Node value)
{
    Semver a, b;
    bool comparable = semver_parse(node_text(key), &a) && semver_parse(node_text(value), &b);
    return comparable ? ORDER(semver_compare(a, b), 0) : 0;
}

static bool orders(OperatorKind *comparison, unsigned accepts)
{
    static unsigned (*const ways[])(Node, Node) = {order_as_durations, order_as_quantities,
                                                   order_as_numbers, order_as_versions};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        unsigned order = ways[i](comparison->key, comparison->value);
        if (order)
            return order & accepts;
    }
    return false;
}

static bool are_equal(Node key, Node value)
{
    Quantity quantity;
    if (node_is_number(key))
        return order_as_numbers(key, value) == SAME;
    if (!node_is_string(key))
        return node_equal(key, value);
    unsigned order = order_as_durations(key, value);
    if (order)
        return order == SAME;
    if (node_is_string(value) && quantity_parse(node_text(key), &quantity))
        return order_as_quantities(key, value) == SAME;
    return node_is_string(value) && text_matches_wildcard(node_text(key), node_text(value));
}

static bool equals(OperatorKind *comparison, unsigned accepts)
{
    return node_is_set(comparison->key) &&
           are_equal(comparison->key, comparison->value) == (accepts == SAME);
}

static const char *spelling(Arena *arena, Node item)
{
    return node_is_scalar(item) ? node_text(item)
                                : json_write(arena, item, WRITE_SORTED | WRITE_SECRETS);
}

/* The value as a list; a string may spell one in JSON. Empty where it is no set of texts. */
static Node members_of(const OperatorKind *comparison)
{
    Node value = comparison->value;
    if (node_is_list(value) || !node_is_scalar(value))
        return node_is_list(value) ? value : NO_NODE;
    if (!node_is_string(value) && !node_is_list(comparison->key))
        return NO_NODE;
    Node parsed =
        *node_text(value) == '[' ? json_read(comparison->arena, node_text(value)) : NO_NODE;
    return node_is_list(parsed) ? parsed : node_append(comparison->arena, NO_NODE, value);
}

static bool is_member(const OperatorKind *comparison, Node item, Node members)
{
    const char *text = spelling(comparison->arena, item);
    if (node_is_string(comparison->value) && pattern_is_range(node_text(comparison->value)))
        return pattern_accepts(comparison->arena, item, comparison->value);
    EACH_ITEM (member, members) {
        const char *other = spelling(comparison->arena, member);
        if (text_matches_wildcard(text, other) || text_matches_wildcard(other, text))
            return true;
    }
    return false;
}

static bool relates_to_set(OperatorKind *comparison, unsigned accepts)
{
    Node key = comparison->key, members = members_of(comparison);
    bool inside = accepts & INSIDE, every = accepts & EVERY;
    if (!node_exists(members))
        return false;
    if (!node_is_list(key))
        return node_is_scalar(key) && is_member(comparison, key, members) == inside;
    EACH_ITEM (item, key)
        if ((is_member(comparison, item, members) == inside) != every) {
            comparison->decisive = item;
            return !every;
        }
    return every;
}

static const ConditionOperator operators[] = {
    {"Equals", equals, SAME},
    {"NotEquals", equals, DIFFERENT},
    {"AnyIn", relates_to_set, INSIDE},
    {"AnyNotIn", relates_to_set, 0},
    {"AllIn", relates_to_set, EVERY | INSIDE},
    {"AllNotIn", relates_to_set, EVERY},
    {"GreaterThan", orders, MORE},
    {"GreaterThanOrEquals", orders, MORE | SAME},
    {"LessThan", orders, LESS},
    {"LessThanOrEquals", orders, LESS | SAME},
    /* Older spellings. */
    {"Equal", equals, SAME},
    {"NotEqual", equals, DIFFERENT},
    {"In", relates_to_set, EVERY | INSIDE},
    {"NotIn", relates_to_set, 0},
    {"DurationGreaterThan", orders, MORE},
    {"DurationGreaterThanOrEquals", orders, MORE | SAME},
    {"DurationLessThan", orders, LESS},
    {"DurationLessThanOrEquals", orders, LESS | SAME},
};

const ConditionOperator *condition_operator(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (strcasecmp(operators[i].name, name) == 0)
            return &operators[i];
    return NULL;
}

Strings condition_operator_names(Arena *arena)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        PUSH(arena, &names, operators[i].name);
    return names;
}
