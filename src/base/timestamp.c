#include "base/timestamp.h"

#include "base/buffer.h"
#include "base/duration.h"

#include <ctype.h>
#include <stdlib.h>

/* Whether `text` starts like `shape`, in which 9 stands for any digit. */
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape; shape++, text++)
        if (*shape == '9' ? !isdigit((unsigned char)*text) : *text != *shape)
            return false;
    return true;
}

static int number_at(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

/* Years are counted from March, so that a leap day comes last, and from 400 BC, to stay
 * positive. */
static int64_t days_since_1970(int year, int month, int day)
{
    int64_t years = year + 400 - (month <= 2), months = (month + 9) % 12;
    int64_t leap_days = years / 4 - years / 100 + years / 400;
    return years * 365 + leap_days + (153 * months + 2) / 5 + day - 865566;
}

static bool read_zone(const char *text, int32_t *offset)
{
    if (text_equal(text, "Z"))
        return true;
    if ((*text != '+' && *text != '-') || !has_shape(text + 1, "99:99") || text[6])
        return false;
    int hours = number_at(text + 1), minutes = number_at(text + 4);
    *offset = (hours * 3600 + minutes * 60) * (*text == '-' ? -1 : 1);
    return hours < 24 && minutes < 60;
}

bool timestamp_parse(const char *text, Timestamp *time)
{
    if (!has_shape(text, "9999-99-99T99:99:99"))
        return false;
    int month = number_at(text + 5), day = number_at(text + 8);
    int hour = number_at(text + 11), minute = number_at(text + 14), second = number_at(text + 17);
    Timestamp read = {0};
    const char *rest = text + 19;
    if (has_shape(rest, ".9")) {
        int32_t weight = (int32_t)NANOS_PER_SECOND;
        for (rest++; isdigit((unsigned char)*rest); rest++)
            read.nanos += (*rest - '0') * (weight /= 10);
    }
    if (!read_zone(rest, &read.offset) || minute > 59 || second > 59)
        return false;
    int64_t hours = days_since_1970(number_at(text), month, day) * 24 + hour;
    read.seconds = (hours * 60 + minute) * 60 + second - read.offset;
    /* A day or hour that does not exist rolls over into another. */
    struct tm calendar = timestamp_calendar(read);
    if (calendar.tm_mon + 1 != month || calendar.tm_mday != day || calendar.tm_hour != hour)
        return false;
    *time = read;
    return true;
}

struct tm timestamp_calendar(Timestamp time)
{
    time_t local = (time_t)(time.seconds + time.offset);
    struct tm calendar = {0};
    gmtime_r(&local, &calendar);
    return calendar;
}

const char *timestamp_text(Arena *arena, Timestamp time)
{
    struct tm at = timestamp_calendar(time);
    Buffer out = buffer_new(arena);
    buffer_format(&out, "%04lld-%02d-%02dT%02d:%02d:%02d", at.tm_year + 1900LL, at.tm_mon + 1,
                  at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec);
    if (time.nanos) {
        buffer_format(&out, ".%09d", time.nanos);
        while (out.text[out.length - 1] == '0')
            buffer_truncate(&out, out.length - 1);
    }
    if (time.offset)
        buffer_format(&out, "%c%02d:%02d", time.offset < 0 ? '-' : '+', abs(time.offset) / 3600,
                      abs(time.offset) / 60 % 60);
    else
        buffer_add_char(&out, 'Z');
    return out.text;
}

Timestamp timestamp_add(Timestamp time, int64_t nanos)
{
    int64_t fraction = time.nanos + nanos % NANOS_PER_SECOND + NANOS_PER_SECOND;
    time.seconds += nanos / NANOS_PER_SECOND + fraction / NANOS_PER_SECOND - 1;
    time.nanos = (int32_t)(fraction % NANOS_PER_SECOND);
    return time;
}

int64_t timestamp_subtract(Timestamp a, Timestamp b)
{
    int64_t nanos;
    if (__builtin_mul_overflow(a.seconds - b.seconds, NANOS_PER_SECOND, &nanos) ||
        __builtin_add_overflow(nanos, a.nanos - b.nanos, &nanos))
        return a.seconds > b.seconds ? INT64_MAX : INT64_MIN;
    return nanos;
}
