#include "systems/kyverno/classic/pattern.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/read.h"

static const struct {
    const char *value, *pattern;
    bool accepted;
} values[] = {
    {"web:1.4", "'!*:latest'", true},
    {"web:latest", "'!*:latest'", false},
    {"null", "'!*:latest'", false},
    {"''", "'?*'", false},
    {"b", "'a | b'", true},
    {"5", "'>1 & <5 | 7'", false},
    {"7", "'>1 & <5 | 7'", true},
    {"3", "'>1 & <5 | 7'", true},
    {"1024Mi", "'<= 1Gi'", true},
    {"null", "'<1'", true},
    {"90m", "'>1h'", true},
    {"2Gi", "1Gi-4Gi", true},
    {"80", "'1!-1023'", false},
    {"false", "'false'", true},
    {"'false'", "false", false},
    {"'8'", "8", true},
    {"0", "null", true},
    {"'a|b'", "'a|b'", true},
};

TEST_EACH(compares_values_as_durations_quantities_or_wildcards, values)
{
    Node value = read_yaml(test_arena, values[_i].value),
         pattern = read_yaml(test_arena, values[_i].pattern);
    ck_assert_int_eq(pattern_accepts(test_arena, value, pattern), values[_i].accepted);
}

static const char pod[] = "labels: {acme.io/team: shop}\n"
                          "containers:\n"
                          "- {name: web, image: 'web:1.4', ports: [80, 443]}\n"
                          "- {name: proxy, image: 'proxy:latest', pull: Never}\n";

static const struct {
    const char *pattern;
    ResultStatus status;
    const char *label;
} patterns[] = {
    {"{containers: [{name: '?*'}]}", RESULT_PASS, NULL},
    {"{containers: [{pull: '*'}]}", RESULT_FAIL, "pull is missing, and must match \"*\""},
    {"{containers: [{=(ports): ['<1024']}]}", RESULT_PASS, NULL},
    {"{containers: [{=(ports): '<100'}]}", RESULT_FAIL, "ports must match \"<100\""},
    {"{containers: [{X(pull): ''}]}", RESULT_FAIL, "pull must not be set"},
    {"{containers: [{(image): '*:latest', pull: Always}]}", RESULT_FAIL,
     "pull must match \"Always\""},
    {"{containers: [{(image): '*:edge', pull: Always}]}", RESULT_SKIP, NULL},
    {"{containers: [{X(pull): '', (name): web}]}", RESULT_PASS, NULL},
    {"{^(containers): [{name: proxy}]}", RESULT_PASS, NULL},
    {"{^(containers): [{name: db}]}", RESULT_FAIL,
     "containers must have an item that matches {\"name\":\"db\"}"},
    {"{auth: '*', containers: [{<(image): 'db:*'}]}", RESULT_SKIP, NULL},
    {"{auth: '*', containers: [{<(image): 'web:*'}]}", RESULT_FAIL,
     "auth is missing, and must match \"*\""},
    {"{labels: {'*/team': shop}}", RESULT_PASS, NULL},
    {"{labels: {'X(acme.io/*)': ''}}", RESULT_FAIL, "acme.io/* must not be set"},
};

TEST_EACH(follows_anchors, patterns)
{
    RuleResult result = pattern_check(test_arena, read_yaml(test_arena, pod),
                                      read_yaml(test_arena, patterns[_i].pattern));
    ck_assert_int_eq(result.status, patterns[_i].status);
    ck_assert_pstr_eq(result.label, patterns[_i].label);
}

TEST(holds_nothing_against_a_value_that_is_not_known)
{
    Node sealed =
        node_flagged(test_arena, read_yaml(test_arena, "{key: 'ENC[...]'}"), VALUE_UNKNOWN);
    ck_assert_int_eq(pattern_test(test_arena, sealed, read_yaml(test_arena, "{key: 'ssh-*'}")),
                     RESULT_UNKNOWN);
    ck_assert_int_eq(pattern_test(test_arena, sealed, read_yaml(test_arena, "{key: '?*'}")),
                     RESULT_PASS);
}
