#include "base/timestamp.h"

#include "base/test.h"

static const struct {
    const char *text;
    int64_t seconds;
} times[] = {
    {"1970-01-01T00:00:00Z", 0},
    {"2024-02-29T12:00:00.25Z", 1709208000},
    {"2009-02-13T15:31:30-08:00", 1234567890},
    {"0001-01-01T00:00:00Z", -62135596800},
};

TEST_EACH(writes_back_what_it_read, times)
{
    Timestamp time;
    ck_assert(timestamp_parse(times[_i].text, &time));
    ck_assert_int_eq(time.seconds, times[_i].seconds);
    ck_assert_str_eq(timestamp_text(test_arena, time), times[_i].text);
    ck_assert_int_eq(timestamp_subtract(timestamp_add(time, -1500000001), time), -1500000001);
}

static const char *const malformed[] = {
    "2023-02-29T00:00:00Z", "2023-13-01T00:00:00Z", "2023-01-01T24:00:00Z",
    "2023-01-01T00:00:00",  "2023-01-01",
};

TEST_EACH(refuses_times_that_do_not_exist, malformed)
{
    Timestamp time;
    ck_assert(!timestamp_parse(malformed[_i], &time));
}
