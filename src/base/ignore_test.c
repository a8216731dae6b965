#include "base/ignore.h"
#include "base/test.h"

static const struct {
    const char *patterns, *path;
    bool ignored;
} rows[] = {
    {"*.md", "top/docs/a.md", true},
    {"*.md", "a.md", false},
    {"/old", "top/old/a.yaml", true},
    {"/old", "top/apps/old/a.yaml", false},
    {"old/", "top/apps/old/a.yaml", true},
    {"old/", "top/old", false},
    {"/*\n!/apps/prod/", "top/apps/prod/a.yaml", false},
    {"/*\n!/apps/prod/", "top/apps/test/a.yaml", true},
    {"a/**/b.yaml  \r\n", "top/a/b.yaml", true},
    {"a/**", "top/a", false},
    {"# a.yaml\n\n/", "top/a.yaml", false},
};

TEST_EACH(the_last_pattern_that_covers_a_file_decides, rows)
{
    IgnorePatterns patterns = {0};
    ignore_add(test_arena, &patterns, "top", rows[_i].patterns);
    const IgnorePattern *deciding = ignore_deciding(test_arena, patterns, rows[_i].path);
    ck_assert_int_eq(deciding && !deciding->negated, rows[_i].ignored);
}
