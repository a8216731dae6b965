/* A search's problems and cost. */
#include "expr/jmespath/syntax.h"

enum { BYTES_PER_COST = 16, MAX_VALUE_DEPTH = 1000 };

Node jmespath_fail(JmespathSearch *search, JmespathProblem problem, const char *format, ...)
{
    if (search->problem)
        return NO_NODE;
    va_list arguments;
    va_start(arguments, format);
    search->problem = problem;
    search->message = text_vformat(search->arena, format, arguments);
    search->culprit = NO_NODE;
    va_end(arguments);
    return NO_NODE;
}

Node jmespath_fail_on_unknown(JmespathSearch *search, Node value)
{
    if (!search->problem) {
        jmespath_fail(search, JMESPATH_UNKNOWN, "a value that only the cluster knows");
        search->culprit = value;
    }
    return NO_NODE;
}

bool jmespath_charge(JmespathSearch *search, size_t cost)
{
    search->cost += cost;
    if (search->cost > JMESPATH_MAX_COST)
        jmespath_fail(search, JMESPATH_OVER_LIMIT, "more than the %d steps that a rule is given",
                      JMESPATH_MAX_COST);
    return !search->problem;
}

static unsigned charge_value(JmespathSearch *search, Node value, int depth)
{
    size_t cost = 1 + node_bytes(value).length / BYTES_PER_COST;
    if (!value.value ||
        !jmespath_charge(search, depth > MAX_VALUE_DEPTH ? JMESPATH_MAX_COST : cost))
        return 0;
    unsigned flags = value.value->flags;
    for (size_t i = 0; i < node_count(value) && !search->problem; i++)
        flags |= charge_value(search, node_at(value, i), depth + 1);
    return flags;
}

unsigned jmespath_charge_value(JmespathSearch *search, Node value)
{
    return charge_value(search, value, 0);
}
