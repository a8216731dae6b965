#include "base/regex.h"

#include "base/test.h"

static Regex *compiled(const char *pattern)
{
    Error error = {.arena = test_arena};
    Regex *regex = regex_compile(test_arena, pattern, &error);
    ck_assert_ptr_nonnull(regex);
    return regex;
}

static Bytes bytes(const char *text)
{
    return (Bytes){text, strlen(text)};
}

TEST(answers_where_backtracking_would_not)
{
    Bytes name = bytes("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!");
    ck_assert_int_eq(regex_find(compiled("^([a-z0-9]+-?)+$"), name, 0), REGEX_GAVE_UP);
    ck_assert_int_eq(regex_test(compiled("^([a-z0-9]+-?)+$"), name), REGEX_MISS);
}

TEST(a_dollar_does_not_match_before_a_last_newline)
{
    ck_assert_int_eq(regex_test(compiled("^a$"), bytes("a\n")), REGEX_MISS);
}

static const struct {
    const char *pattern, *text, *with, *result;
} replacements[] = {
    {"a(x*)b", "-ab-axxb-", "${1}W", "-W-xxW-"},
    {"a(x*)b", "-ab-axxb-", "$1W", "---"},
    {"(?P<host>[^/]+)/", "hub/app", "$host:$$", "hub:$app"},
    {"x*", "axb", "-", "-a-b-"},
};

TEST_EACH(replaces_as_go_does, replacements)
{
    ck_assert_str_eq(regex_replace(test_arena, compiled(replacements[_i].pattern),
                                   bytes(replacements[_i].text), replacements[_i].with, true),
                     replacements[_i].result);
}

TEST(refuses_what_takes_backtracking)
{
    Error error = {.arena = test_arena};
    ck_assert_ptr_null(regex_compile(test_arena, "^(?!x)", &error));
    ck_assert_ptr_null(regex_compile(test_arena, "(?<=x)y", &error));
    ck_assert_ptr_null(regex_compile(test_arena, "(a)\\1", &error));
    ck_assert_ptr_nonnull(compiled("[(?!]\\(?=(?<name>x)\\\\1"));
}
