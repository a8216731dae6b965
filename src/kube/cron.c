#include "kube/cron.h"

#include "base/duration.h"
#include "generated/facts/time_zones.h"

#include <ctype.h>
#include <strings.h>

#define SPACE " \t\n\v\f\r"

enum { NAME_LENGTH = 3, NUMBER_CAP = 1000 };

typedef struct {
    int first, last;
    const char *names; /* three letters each, from `first` on */
    const char *error;
} CronField;

static const CronField fields[] = {
    {0, 59, "", "must have minutes from 0 to 59 in its first field"},
    {0, 23, "", "must have hours from 0 to 23 in its second field"},
    {1, 31, "", "must have days from 1 to 31 in its third field (L and W are not supported)"},
    {1, 12, "janfebmaraprmayjunjulaugsepoctnovdec",
     "must have months from 1 to 12, or JAN to DEC, in its fourth field"},
    {0, 6, "sunmontuewedthufrisat",
     "must have weekdays from 0 (Sunday) to 6, or SUN to SAT, in its fifth field"},
};

/* Each of these readers moves `*at` past what it reads, and gives -1 where that is not there. */
static int read_number(const char **at)
{
    int number = -1;
    for (*at += **at == '+'; isdigit((unsigned char)**at); ++*at)
        if (number < NUMBER_CAP)
            number = (number < 0 ? 0 : number * 10) + **at - '0';
    return number;
}

static int read_value(const char **at, const CronField *field)
{
    int value = field->first;
    for (const char *name = field->names; *name; name += NAME_LENGTH, value++) {
        if (strncasecmp(*at, name, NAME_LENGTH) == 0) {
            *at += NAME_LENGTH;
            return value;
        }
    }
    return read_number(at);
}

static bool read_range(const char **at, const CronField *field)
{
    int from = field->first, to = field->last;
    if (**at == '*' || **at == '?') {
        ++*at;
        if (**at == '-') /* the server passes over the end of a range that starts with a star */
            *at += strcspn(*at, "/," SPACE);
    } else {
        from = to = read_value(at, field);
        if (**at == '-') {
            ++*at;
            to = read_value(at, field);
        }
    }
    if (**at == '/') {
        ++*at;
        if (read_number(at) <= 0)
            return false;
    }
    return field->first <= from && from <= to && to <= field->last && strchr("," SPACE, **at);
}

static size_t count_words(const char *text)
{
    size_t count = 0;
    for (; *(text += strspn(text, SPACE)); text += strcspn(text, SPACE))
        count++;
    return count;
}

static const char *descriptor_error(const char *text)
{
    int64_t nanos;
    if (text_starts_with(text, "@every "))
        return duration_parse(text + strlen("@every "), &nanos)
                   ? NULL
                   : "must give @every a duration, such as 1h30m";
    return TEXT_IS_ONE_OF(text, "@yearly", "@annually", "@monthly", "@weekly", "@daily",
                          "@midnight", "@hourly")
               ? NULL
               : "must be @yearly, @monthly, @weekly, @daily, @hourly, @every or five fields";
}

const char *cron_error(const char *text)
{
    if (text_starts_with(text, "TZ=") || text_starts_with(text, "CRON_TZ=")) {
        text += strcspn(text, " ");
        text += strspn(text, SPACE);
    }
    if (*text == '@')
        return descriptor_error(text);
    if (count_words(text) != COUNT_OF(fields))
        return "must have five fields: minute, hour, day of month, month and weekday";
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        text += strspn(text, SPACE);
        while (!strchr(SPACE, *(text += strspn(text, ","))))
            if (!read_range(&text, &fields[i]))
                return fields[i].error;
    }
    return NULL;
}

const char *time_zone_error(const char *text)
{
    return node_contains(facts_time_zones(), text)
               ? NULL
               : "must be a zone of the IANA database, such as Europe/Berlin or Etc/UTC";
}
