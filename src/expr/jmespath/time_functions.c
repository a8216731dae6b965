/* Kyverno's functions on times, which are strings in the form of RFC 3339. */
#include "base/duration.h"
#include "base/timestamp.h"
#include "doc/edit.h"
#include "expr/jmespath/function.h"

#define RFC3339_LAYOUT "2006-01-02T15:04:05Z07:00"

/* Go rounds times by counting from the year 1. */
#define SECONDS_BEFORE_1970 INT64_C(62135596800)

static Timestamp time_at(const Call *call, size_t index)
{
    Timestamp time = {0};
    if (!timestamp_parse(call_text(call, index), &time))
        call_bad_argument(call, call->arguments[index], "it is no RFC 3339 time");
    return time;
}

static int64_t duration_at(const Call *call, size_t index)
{
    int64_t nanos = 0;
    if (!duration_parse(call_text(call, index), &nanos))
        call_bad_argument(call, call->arguments[index], "it is no duration");
    return nanos;
}

/* From the first of two neighbouring arguments to the second. */
static int64_t elapsed(const Call *call, size_t first)
{
    Timestamp start = time_at(call, first);
    return timestamp_subtract(time_at(call, first + 1), start);
}

static Node time_result(const Call *call, Timestamp time)
{
    time.nanos = 0;
    return node_from_text(call->arena, timestamp_text(call->arena, time));
}

static Node needs_clock(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_UNKNOWN, "the clock, for %s()", call->name);
}

static Node needs_layout(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_UNKNOWN,
                         "a layout of %s() other than RFC 3339, which is not modelled", call->name);
}

static Node time_since(const Call *call)
{
    if (!*call_text(call, 2))
        return needs_clock(call);
    if (!TEXT_IS_ONE_OF(call_text(call, 0), "", RFC3339_LAYOUT))
        return needs_layout(call);
    return node_from_text(call->arena, duration_text(call->arena, elapsed(call, 1)));
}

static Node time_parse(const Call *call)
{
    Timestamp time = {0};
    if (text_equal(call_text(call, 0), RFC3339_LAYOUT))
        return time_result(call, time_at(call, 1));
    if (!text_to_int(call_text(call, 0), &time.seconds))
        return needs_layout(call);
    if (!text_to_int(call_text(call, 1), &time.seconds))
        return call_bad_argument(call, call->arguments[1], "it is no count of seconds");
    return time_result(call, time);
}

static Node time_diff(const Call *call)
{
    return node_from_text(call->arena, duration_text(call->arena, elapsed(call, 0)));
}

static Node time_before(const Call *call)
{
    return node_from_bool(elapsed(call, 0) > 0);
}

static Node time_after(const Call *call)
{
    return node_from_bool(elapsed(call, 0) < 0);
}

static Node time_between(const Call *call)
{
    int64_t left = timestamp_subtract(time_at(call, 2), time_at(call, 0));
    return node_from_bool(elapsed(call, 0) < 0 && left > 0);
}

static Node time_add(const Call *call)
{
    Timestamp time = time_at(call, 0);
    return time_result(call, timestamp_add(time, duration_at(call, 1)));
}

static Node time_utc(const Call *call)
{
    return time_result(call, (Timestamp){.seconds = time_at(call, 0).seconds});
}

static Node time_truncate(const Call *call)
{
    Timestamp time = time_at(call, 0);
    int64_t step = duration_at(call, 1) / NANOS_PER_SECOND;
    if (step > 0)
        time.seconds -= (time.seconds + SECONDS_BEFORE_1970) % step;
    return time_result(call, time);
}

static Node time_to_cron(const Call *call)
{
    struct tm at = timestamp_calendar(time_at(call, 0));
    return node_from_text(call->arena,
                          text_format(call->arena, "%d %d %d %d %d", at.tm_min, at.tm_hour,
                                      at.tm_mday, at.tm_mon + 1, at.tm_wday));
}

const JmespathFunction jmespath_time_functions[] = {
    {"time_add", time_add, {A_STRING, A_STRING}, 0},
    {"time_after", time_after, {A_STRING, A_STRING}, 0},
    {"time_before", time_before, {A_STRING, A_STRING}, 0},
    {"time_between", time_between, {A_STRING, A_STRING, A_STRING}, 0},
    {"time_diff", time_diff, {A_STRING, A_STRING}, 0},
    {"time_now", needs_clock, {0}, 0},
    {"time_now_utc", needs_clock, {0}, 0},
    {"time_parse", time_parse, {A_STRING, A_STRING}, 0},
    {"time_since", time_since, {A_STRING, A_STRING, A_STRING}, 0},
    {"time_to_cron", time_to_cron, {A_STRING}, 0},
    {"time_truncate", time_truncate, {A_STRING, A_STRING}, 0},
    {"time_utc", time_utc, {A_STRING}, 0},
    {0},
};
