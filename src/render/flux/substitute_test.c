#include "render/flux/substitute.h"

#include "base/test.h"
#include "doc/json.h"
#include "doc/read.h"

static Node substituted(const char *yaml, bool open)
{
    Variables variables = {.open = open};
    variables_define(test_arena, &variables, read_yaml(test_arena, "{token: x, app: old}"), true);
    variables_define(test_arena, &variables,
                     read_yaml(test_arena, "{app: web.shop.eu, count: '3', empty: ''}"), false);
    return substitute(&(Substitution){.arena = test_arena, .variables = &variables},
                      read_yaml(test_arena, yaml));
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
    {"${token}", false, true},  {"${none:=1}", true, true}, {"${app}", true, false},
    {"${app%.*}", false, true}, {"${app", false, true},
};

TEST_EACH(marks_what_only_the_cluster_knows, doubts)
{
    Node value = substituted(doubts[_i].text, doubts[_i].open);
    ck_assert_int_eq(node_has_flag(value, VALUE_UNKNOWN), doubts[_i].unknown);
    ck_assert_int_eq(node_is(value, doubts[_i].text), doubts[_i].unknown);
}
