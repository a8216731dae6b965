#include "base/path.h"
#include "base/test.h"

static const struct {
    const char *directory, *path, *joined;
} joins[] = {
    {"", "./a//b/", "a/b"},   {"a/b", "../../c", "c"},    {"a", "..", ""},
    {"a", "../../b", "../b"}, {"..", "../a/..", "../.."}, {"a", "/etc/../../x", "/x"},
    {"/", "a", "/a"},         {"a", "..b", "a/..b"},
};

TEST_EACH(joins_into_a_clean_path, joins)
{
    ck_assert_str_eq(path_join(test_arena, joins[_i].directory, joins[_i].path), joins[_i].joined);
}

static const struct {
    const char *path, *directory, *below, *common;
} pairs[] = {
    {"a/b/c", "a", "b/c", "a"}, {"a", "a", "", "a"},         {"ab/c", "a", NULL, ""},
    {"a/b", "", "a/b", ""},     {"../a", "", NULL, ""},      {"/a/b", "/", "a/b", "/"},
    {"/a", "/b", NULL, "/"},    {"a/bc", "a/bd", NULL, "a"},
};

TEST_EACH(compares_whole_names, pairs)
{
    ck_assert_pstr_eq(path_below(pairs[_i].path, pairs[_i].directory), pairs[_i].below);
    ck_assert_str_eq(path_common(test_arena, pairs[_i].path, pairs[_i].directory),
                     pairs[_i].common);
}

static const struct {
    const char *path, *glob;
    bool matches;
} globs[] = {
    {"a/b.yaml", "a/*.yaml", true},
    {"a/b/c.yaml", "a/*.yaml", false},
    {"a/b/c", "**/c", true},
    {"c", "**/c", true},
    {"a/b/c", "a/**", true},
    {"a/x/b/x", "**/x/c", false},
    {"a/x/b/x/c", "**/x/c", true},
    {"a1", "a[0-9]", true},
    {"a", "a/b", false},
};

TEST_EACH(matches_globs_name_by_name, globs)
{
    ck_assert(path_matches(globs[_i].path, globs[_i].glob) == globs[_i].matches);
}
