#include "base/duration.h"
#include "base/timestamp.h"
#include "expr/cel/library/library.h"

#include <stdlib.h>

#define FIRST_SECOND INT64_C(-62135596800) /* of the year 1 */
#define LAST_SECOND INT64_C(253402300799)  /* of the year 9999 */

CelValue cel_timestamp(CelRun *run, int64_t seconds, uint32_t nanos)
{
    if (seconds < FIRST_SECOND || seconds > LAST_SECOND)
        return cel_error(run, "the timestamp is out of range");
    return (CelValue){.kind = CEL_TIMESTAMP, .length = nanos, .integer = seconds};
}

CelValue cel_parse_timestamp(CelRun *run, CelValue string, bool from_schema)
{
    const char *text = cel_terminated(run, string);
    if (from_schema && string.length == strlen("2006-01-02"))
        text = text_concat(run->arena, text, "T00:00:00Z", "");
    Timestamp time;
    if (!timestamp_parse(text, &time))
        return cel_error(run, "'%s' is not a timestamp", cel_show(run, string));
    return cel_timestamp(run, time.seconds, (uint32_t)time.nanos);
}

/* "7d", "1 week 2 hours": what OpenAPI's format takes besides Go's spelling. */
static bool parse_spelled_duration(const char *text, int64_t *nanos)
{
    static const struct {
        const char *start;
        double seconds;
    } units[] = {{"n", 1e-9}, {"u", 1e-6}, {"mic", 1e-6}, {"ms", 1e-3}, {"mil", 1e-3},
                 {"s", 1},    {"m", 60},   {"h", 3600},   {"d", 86400}, {"w", 604800}};
    double seconds = 0;
    bool any = false;
    while (*(text += strcspn(text, "0123456789"))) {
        char *unit;
        double count = (double)strtoull(text, &unit, 10);
        text = unit + strspn(unit, " ");
        size_t i = 0;
        while (i < COUNT_OF(units) && !text_starts_with(text, units[i].start))
            i++;
        any |= i < COUNT_OF(units);
        seconds += i < COUNT_OF(units) ? count * units[i].seconds : 0;
    }
    *nanos = seconds < 9e9 ? (int64_t)(seconds * NANOS_PER_SECOND) : INT64_MAX;
    return any;
}

CelValue cel_parse_duration(CelRun *run, CelValue string, bool from_schema)
{
    const char *text = cel_terminated(run, string);
    CelValue duration = {.kind = CEL_DURATION};
    if (duration_parse(text, &duration.integer) ||
        (from_schema && parse_spelled_duration(text_lower(run->arena, text), &duration.integer)))
        return duration;
    return cel_error(run, "'%s' is not a duration", cel_show(run, string));
}

static CelValue to_duration(const CelCall *call)
{
    return cel_parse_duration(call->run, call->args[0], false);
}

static CelValue to_timestamp(const CelCall *call)
{
    CelValue value = call->args[0];
    return value.kind == CEL_INT ? cel_timestamp(call->run, value.integer, 0)
                                 : cel_parse_timestamp(call->run, value, false);
}

enum { YEAR, MONTH, DAY_OF_YEAR, DAY_OF_MONTH, DATE, WEEKDAY, HOURS, MINUTES, SECONDS, MILLIS };

static CelValue duration_part(const CelCall *call)
{
    static const int64_t millis[] = {
        [HOURS] = 3600000, [MINUTES] = 60000, [SECONDS] = 1000, [MILLIS] = 1};
    return cel_int(call->args[0].integer / 1000000 / millis[call->variant]);
}

/* In seconds east of UTC. */
static CelValue zone_offset(CelRun *run, CelValue zone)
{
    char *text = cel_terminated(run, zone), *colon = strchr(text, ':');
    if (!colon)
        return TEXT_IS_ONE_OF(text, "UTC", "") ? cel_int(0)
                                               : cel_unknown("the database of time zones");
    *colon = '\0';
    int64_t hours, minutes;
    if (!text_to_int(text, &hours) || !text_to_int(colon + 1, &minutes) || hours < -23 ||
        hours > 23 || minutes < 0 || minutes > 59)
        return cel_error(run, "'%s' is not a time zone", cel_show(run, zone));
    return cel_int(hours * 3600 + (*text == '-' ? -minutes : minutes) * 60);
}

static CelValue timestamp_part(const CelCall *call)
{
    CelValue time = call->args[0];
    CelValue offset = call->count == 2 ? zone_offset(call->run, call->args[1]) : cel_int(0);
    if (cel_failed(offset))
        return offset;
    struct tm at = timestamp_calendar((Timestamp){time.integer, 0, (int32_t)offset.integer});
    const int64_t parts[] = {
        [YEAR] = at.tm_year + 1900, [MONTH] = at.tm_mon,
        [DAY_OF_YEAR] = at.tm_yday, [DAY_OF_MONTH] = at.tm_mday - 1,
        [DATE] = at.tm_mday,        [WEEKDAY] = at.tm_wday,
        [HOURS] = at.tm_hour,       [MINUTES] = at.tm_min,
        [SECONDS] = at.tm_sec,      [MILLIS] = time.length / 1000000,
    };
    return cel_int(parts[call->variant]);
}

/* clang-format off */
#define PART(name, part) \
    {name, "timestamp : int", timestamp_part, part}, \
    {name, "timestamp string : int", timestamp_part, part}
/* clang-format on */

const CelFunction cel_time_functions[] = {
    {"duration", "string : duration", to_duration, CEL_CHECKS_LITERAL},
    {"timestamp", "string : timestamp", to_timestamp, CEL_CHECKS_LITERAL},
    {"timestamp", "int : timestamp", to_timestamp, CEL_CHECKS_LITERAL},
    PART(".getFullYear", YEAR),
    PART(".getMonth", MONTH),
    PART(".getDayOfYear", DAY_OF_YEAR),
    PART(".getDayOfMonth", DAY_OF_MONTH),
    PART(".getDate", DATE),
    PART(".getDayOfWeek", WEEKDAY),
    PART(".getHours", HOURS),
    PART(".getMinutes", MINUTES),
    PART(".getSeconds", SECONDS),
    PART(".getMilliseconds", MILLIS),
    {".getHours", "duration : int", duration_part, HOURS},
    {".getMinutes", "duration : int", duration_part, MINUTES},
    {".getSeconds", "duration : int", duration_part, SECONDS},
    {".getMilliseconds", "duration : int", duration_part, MILLIS},
    {0},
};
