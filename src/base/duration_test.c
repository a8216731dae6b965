#include "base/duration.h"

#include "base/test.h"

static const struct {
    const char *text, *canonical;
} durations[] = {
    {"0", "0s"},
    {"90m", "1h30m0s"},
    {"1.5h", "1h30m0s"},
    {"-1m.25s", "-1m0.25s"},
    {"1500us", "1.5ms"},
    {"7ns", "7ns"},
    {"-9223372036854775808ns", "-2562047h47m16.854775808s"},
    {"9223372036854775808ns", NULL},
    {"", NULL},
    {"5", NULL},
    {"1d", NULL},
    {".s", NULL},
    {"1mi", NULL},
};

TEST_EACH(reads_and_writes_as_go_does, durations)
{
    int64_t nanos;
    bool parsed = duration_parse(durations[_i].text, &nanos);
    ck_assert_pstr_eq(parsed ? duration_text(test_arena, nanos) : NULL, durations[_i].canonical);
}
