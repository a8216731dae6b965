#include "render/flux/substitute.h"

#include "base/test.h"
#include "doc/json.h"
#include "doc/read.h"

static Substitution substitution;

static Node substituted(const char *yaml, bool open)
{
    Variables variables = {.open = open};
    variables_define(test_arena, &variables, read_yaml(test_arena, "{token: x, app: old}"), true);
    variables_define(
        test_arena, &variables,
        read_yaml(test_arena, "{app: web.shop.eu, count: '3', empty: '', pair: 'a: b'}"), false);
    substitution = (Substitution){
        .expansion = {.arena = test_arena,
                      .variables = arena_copy(test_arena, &variables, sizeof(variables))}};
    return node_at(substitute(&substitution,
                              read_yaml(test_arena, text_concat(test_arena, "value: ", yaml, ""))),
                   0);
}

static const struct {
    const char *yaml, *json;
} expansions[] = {
    {"['${app}', 'a-${count}', '$app', '$${app}']",
     "[\"web.shop.eu\",\"a-3\",\"$app\",\"${app}\"]"},
    {"['${count}', 'a: ${count}', '${none}', 'a${none}']", "[3,\"a: 3\",null,\"a\"]"},
    {"['${none:=1Gi}', '${empty:-x}', '${none:=${count}}', '${count:=1}']", "[\"1Gi\",\"x\",3,3]"},
    {"['${app/./-}', '${app//./-}', '${app:4:4}', '${app^^}']",
     "[\"web-shop.eu\",\"web-shop-eu\",\"shop\",\"WEB.SHOP.EU\"]"},
    {"['${app#*.}', '${app##*.}', '${app%.*}', '${app%%.*}', '${#app}']",
     "[\"shop.eu\",\"eu\",\"web.shop\",\"web\",11]"},
    {"['${app/#web/a}', '${app/%eu/a}', '${app/#eu/a}', '${app//./\\/}']",
     "[\"a.shop.eu\",\"web.shop.a\",\"web.shop.eu\",\"web/shop/eu\"]"},
    {"['${count:+a}', '${none:?a}', '${count:x}', '${count:-${token}}']", "[3,\"a\",3,3]"},
    {"{'${app}/a': 1, '${token}': 2}", "{\"web.shop.eu/a\":1}"},
};

TEST_EACH(expands_and_retypes_as_flux_does, expansions)
{
    ck_assert_str_eq(json_write(test_arena, substituted(expansions[_i].yaml, false), 0),
                     expansions[_i].json);
}

static const struct {
    const char *text;
    bool open, unknown;
} doubts[] = {
    {"${token}", false, true},
    {"${none:=1}", true, true},
    {"${app}", true, false},
};

TEST_EACH(marks_what_only_the_cluster_knows, doubts)
{
    Node value = substituted(doubts[_i].text, doubts[_i].open);
    ck_assert_int_eq(node_has_flag(value, VALUE_UNKNOWN), doubts[_i].unknown);
    ck_assert_int_eq(node_is(value, doubts[_i].text), doubts[_i].unknown);
}

static const struct {
    const char *text;
    SubstitutionProblemKind kind;
} problems[] = {
    {"${log.dir}", SUBSTITUTION_BAD_EXPRESSION}, {"${files[@]}", SUBSTITUTION_BAD_EXPRESSION},
    {"${app-d}", SUBSTITUTION_BAD_EXPRESSION},   {"${app/l}", SUBSTITUTION_BAD_EXPRESSION},
    {"${}", SUBSTITUTION_BAD_EXPRESSION},        {"${ app }", SUBSTITUTION_BAD_EXPRESSION},
    {"${app", SUBSTITUTION_BAD_EXPRESSION},      {"${pair}", SUBSTITUTION_BREAKS_YAML},
    {"${none}", SUBSTITUTION_UNDEFINED},
};

TEST_EACH(finds_what_flux_fails_on, problems)
{
    substituted(problems[_i].text, false);
    ck_assert_uint_eq(substitution.problems.count, 1);
    ck_assert_int_eq(substitution.problems.items[0].kind, problems[_i].kind);
}
