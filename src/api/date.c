#include "api/date.h"

#include "base/text.h"
#include "base/timestamp.h"

#include <ctype.h>
#include <stdlib.h>

static bool parse_age(const char *text, int64_t now, int64_t *seconds)
{
    enum { HOUR = 3600, DAY = 24 * HOUR };
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"minute", 60},    {"hour", HOUR},      {"day", DAY},
                 {"week", 7 * DAY}, {"month", 30 * DAY}, {"year", 365 * DAY}};
    char *rest;
    int64_t count = strtoll(text, &rest, 10);
    if (!isdigit((unsigned char)*text) || count > INT32_MAX)
        return false;
    rest += strspn(rest, " .");
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (!text_starts_with(rest, units[i].name))
            continue;
        rest += strlen(units[i].name);
        *seconds = now - count * units[i].seconds;
        return TEXT_IS_ONE_OF(rest + (*rest == 's'), "", " ago", ".ago");
    }
    return false;
}

bool date_parse(Arena *arena, const char *text, int64_t now, int64_t *seconds)
{
    static const char *const suffixes[] = {"", "Z", ":00Z", "T00:00:00Z"};
    const char *joined = text_replace(arena, text, " ", "T");
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        Timestamp time;
        if (timestamp_parse(text_concat(arena, joined, suffixes[i], ""), &time)) {
            *seconds = time.seconds;
            return true;
        }
    }
    return parse_age(text, now, seconds);
}
