/* The patterns of single values. */
#include "base/duration.h"
#include "kube/quantity.h"
#include "systems/kyverno/classic/pattern.h"

#include <ctype.h>

enum { LESS = 1, SAME = 2, MORE = 4 };

/* A sign stands before those that it starts with. */
static const struct {
    const char *sign;
    unsigned accepts;
} operators[] = {
    {">=", SAME | MORE}, {"<=", LESS | SAME}, {">", MORE},
    {"<", LESS},         {"!", LESS | MORE},  {"", SAME},
};

/* Past a number with an optional sign, fraction and unit; NULL where there is none. */
static const char *skip_amount(const char *text)
{
    text += *text == '-' || *text == '+';
    if (!isdigit((unsigned char)*text))
        return NULL;
    for (text += strspn(text, "0123456789."); isalpha((unsigned char)*text);)
        text++;
    return text;
}

/* Where the "-" or "!-" of a range stands, or NULL. */
static const char *range_middle(const char *text)
{
    const char *middle = skip_amount(text), *dash = middle && *middle == '!' ? middle + 1 : middle;
    const char *end = dash && *dash == '-' ? skip_amount(dash + 1) : NULL;
    return end && !*end ? middle : NULL;
}

bool pattern_is_range(const char *text)
{
    const char *middle = range_middle(text);
    return middle && *middle == '-';
}

/* As durations, else as quantities, and either way an absent value is 0. Gives 0 for neither. */
static unsigned order_as_amounts(Node value, const char *operand)
{
    if (!isdigit((unsigned char)*operand) && *operand != '-' && *operand != '+' && *operand != '.')
        return 0;
    const char *text = node_is_set(value) ? node_text(value) : "0";
    int64_t nanos, bound;
    if (duration_parse(operand, &bound) && duration_parse(text, &nanos))
        return nanos < bound ? LESS : nanos > bound ? MORE : SAME;
    Quantity amount, limit;
    if (!quantity_parse(operand, &limit) || !quantity_parse(text, &amount))
        return 0;
    int order = quantity_compare(amount, limit);
    return order < 0 ? LESS : order > 0 ? MORE : SAME;
}

static bool compares(Node value, unsigned accepts, const char *operand)
{
    unsigned order = order_as_amounts(value, operand);
    if (order)
        return accepts & order;
    if (!node_is_scalar(value) || (accepts != SAME && accepts != (LESS | MORE)))
        return false;
    return text_matches_wildcard(node_text(value), operand) == (accepts == SAME);
}

static bool meets_term(Arena *arena, Node value, const char *term)
{
    const char *middle = range_middle(term);
    if (middle) {
        const char *low = text_slice(arena, term, (size_t)(middle - term));
        if (*middle == '!')
            return compares(value, LESS, low) || compares(value, MORE, middle + 2);
        return compares(value, SAME | MORE, low) && compares(value, LESS | SAME, middle + 1);
    }
    size_t i = *term && term[1] && strchr("<>!", *term) ? 0 : COUNT_OF(operators) - 1;
    while (!text_starts_with(term, operators[i].sign))
        i++;
    const char *operand = term + strlen(operators[i].sign);
    return compares(value, operators[i].accepts, operand + strspn(operand, " "));
}

static bool meets_text(Arena *arena, Node value, const char *pattern)
{
    if (node_is_string(value) && node_is(value, pattern))
        return true;
    for (bool all_met = true;; pattern++) {
        pattern += strspn(pattern, " ");
        size_t span = strcspn(pattern, "|&"), length = span;
        while (length && pattern[length - 1] == ' ')
            length--;
        all_met =
            all_met && meets_term(arena, value,
                                  pattern[length] ? text_slice(arena, pattern, length) : pattern);
        pattern += span;
        if (!*pattern || (*pattern == '|' && all_met))
            return all_met;
        all_met = all_met || *pattern == '|';
    }
}

bool pattern_accepts(Arena *arena, Node value, Node pattern)
{
    double number;
    if (node_is_string(pattern))
        return meets_text(arena, value, node_text(pattern));
    if (node_is_number(pattern))
        return text_to_float(node_text(value), &number) && number == node_float(pattern, 0);
    if (node_is_set(pattern))
        return node_equal(value, pattern);
    return !node_is_set(value) || node_is_false(value) || node_float(value, 1) == 0 ||
           (node_is_string(value) && !*node_text(value));
}
