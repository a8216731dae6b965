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
    {"(?P<n>a)|(?P<n>b)", "ab", "<$n>", "<a><b>"},
    {"(?U)a+", "aa", "-", "--"},
};

TEST_EACH(replaces_as_go_does, replacements)
{
    ck_assert_str_eq(regex_replace(test_arena, compiled(replacements[_i].pattern),
                                   bytes(replacements[_i].text), replacements[_i].with, true),
                     replacements[_i].result);
}

/* Each row was put to Go 1.26. */
static const char *const refused[] = {
    "^(?!x)",   "(?<=x)y",   "(a)\\1", "a{1,1024}", "([a-z0-9]{1,63}\\.){1,127}",
    "a{3,1}",   "a++",       "a**",    "*a",        "a|*",
    "(?>a)",    "(?x)a",     "(?#a)",  "(?R)",      "(*UCP)",
    "(?-)",     "(?P<>a)",   "\\Z",    "\\h",       "\\R",
    "\\e",      "\\K",       "\\G",    "\\N",       "\\X",
    "\\C",      "[\\b]",     "\\8",    "\\x4",      "\\x{110000}",
    "\\p{Foo}", "[[:foo:]]", "[c-a]",  "[a",        "(a",
    "a)",       "a\\",
};

TEST_EACH(refuses_what_go_refuses, refused)
{
    Error error = {.arena = test_arena};
    ck_assert_ptr_null(regex_compile(test_arena, refused[_i], &error));
    ck_assert_ptr_nonnull(error.message);
}

static const struct {
    const char *pattern, *hit, *miss;
} matches[] = {
    {"^[[:alnum:]-_]+$", "a-_", "a."},
    {"^[\\p{L}-_]$", "-", "."},
    {"^[\\w-.]$", ".", "/"},
    {"^[:alnum:]+$", ":aum", "b"},
    {"\\p{Letter}", "é", "1"},
    {"^*a$*", "bab", "b"},
    {"^[[.a.]]$", "a]", "a"},
    {"[[:alpha:](?!]", "?", "1"},
    {"^(?P<n>a)(?P<n>b)(?<1st>c)$", "abc", "ab"},
    {"[(?!]\\(?=(?<name>x)\\\\1", "!=x\\1", "!=x"},
    {"\\s", "\f", "\v"},
    {"[\\S]", "\v", "\f"},
    {"\\v", "\v", "\n"},
    {"(?m)\\n^", "a\n", "a"},
    {"^a{,2}{01}$", "a{,2}{01}", "aa"},
    {"^a(?i)*b$", "aaB", "AB"},
    {"^(?i:a)b$", "Ab", "AB"},
    {"^\\Qa.\\E+$", "a..", "ab"},
    {"^\\101\\x42\\x{e9}$", "ABé", "AB"},
    {"^[]a]$", "]", "b"},
    {"^((a{10}){0}){1000}$", "", "a"},
};

TEST_EACH(matches_as_go_does, matches)
{
    ck_assert_int_eq(regex_test(compiled(matches[_i].pattern), bytes(matches[_i].hit)), REGEX_HIT);
    ck_assert_int_eq(regex_test(compiled(matches[_i].pattern), bytes(matches[_i].miss)),
                     REGEX_MISS);
}

TEST(gives_up_on_a_valid_pattern_that_is_too_large)
{
    ck_assert_int_ne(regex_test(compiled("(?:[a-z][0-9]-){1,1000}"), bytes("a0-")), REGEX_MISS);
}
