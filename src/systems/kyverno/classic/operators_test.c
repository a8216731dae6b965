#include "systems/kyverno/classic/operators.h"

#include "base/test.h"
#include "doc/read.h"

/* A key, an operator and a value. */
static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"[nginx, Equals, 'ng*']", true},
    {"['ng*', Equals, nginx]", false},
    {"[1Gi, Equals, 1024Mi]", true},
    {"['5', Equals, '?*']", false},
    {"[1h, Equals, 3600]", true},
    {"[3, Equals, '3']", true},
    {"['3', Equals, 3]", false},
    {"['true', NotEquals, true]", true},
    {"[null, NotEquals, a]", false},
    {"[[a], equals, [a]]", true},
    {"[[a, b], AnyIn, [b, c]]", true},
    {"[[a, b], AllIn, [b, c]]", false},
    {"[[a, b], AnyNotIn, ['*']]", false},
    {"[[a, b], AllNotIn, [c]]", true},
    {"[[], AllIn, [c]]", true},
    {"['a*', AnyIn, [abc]]", true},
    {"[b, AnyIn, '[\"a\", \"b\"]']", true},
    {"[[80, 8080], AnyNotIn, 1-1024]", true},
    {"[null, AnyNotIn, [a]]", false},
    {"[a, AnyNotIn, null]", false},
    {"[2Gi, GreaterThan, 1500Mi]", true},
    {"['10', LessThan, 9]", false},
    {"[30s, LessThanOrEquals, 30]", true},
    {"[1.10.0, GreaterThan, 1.9.0]", true},
    {"[b, GreaterThan, a]", false},
};

TEST_EACH(decides_as_kyverno_does, conditions)
{
    Node parts = read_yaml(test_arena, conditions[_i].condition);
    const ConditionOperator *test = condition_operator(node_text(node_at(parts, 1)));
    OperatorKind comparison = {
        .arena = test_arena, .key = node_at(parts, 0), .value = node_at(parts, 2)};
    ck_assert_int_eq(test->holds(&comparison, test->accepts), conditions[_i].holds);
}
