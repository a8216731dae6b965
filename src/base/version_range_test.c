#include "base/test.h"
#include "base/version_range.h"

static const struct {
    const char *range, *best;
} rows[] = {
    {"", "2.1.0"},
    {"*", "2.1.0"},
    {"1.2.3", "v1.2.3"},
    {"1.2.x", "1.2.10"},
    {"1", "1.10.0"},
    {"~1.2.3", "1.2.10"},
    {"^1.2", "1.10.0"},
    {"^0.2.0", "0.2.5"},
    {">=1.0.0 <1.10", "1.2.10"},
    {">= 1, <= 1.2", "1.2.10"},
    {"0.1 - 0.3", "0.3.0"},
    {">2", "none"},
    {"0.2.x || 1.2.3", "v1.2.3"},
    {">=2.0.0-0", "3.0.0-rc.1"},
    {"!=2.1.0", "1.10.0"},
    {"latest", "none"},
};

TEST_EACH(picks_the_highest_version_in_range, rows)
{
    Strings versions =
        text_split(test_arena, "0.2.5 0.3.0 v1.2.3 1.10.0 1.2.10 2.1.0 3.0.0-rc.1 main", ' ');
    const char *best = version_best(test_arena, rows[_i].range, versions);
    ck_assert_str_eq(best ? best : "none", rows[_i].best);
}
