#include "base/duration.h"

#include "base/buffer.h"

#include <ctype.h>
#include <inttypes.h>

#define SECOND ((uint64_t)NANOS_PER_SECOND)
#define MOST ((uint64_t)INT64_MAX + 1)

/* The first match wins, so "ms" must come before "m". */
static const struct {
    const char *name;
    uint64_t nanos;
} units[] = {
    {"ns", 1},       {"us", 1000},  {"\u00b5s", 1000},  {"\u03bcs", 1000},
    {"ms", 1000000}, {"s", SECOND}, {"m", 60 * SECOND}, {"h", 3600 * SECOND},
};

static uint64_t read_unit(const char **text)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_starts_with(*text, units[i].name)) {
            *text += strlen(units[i].name);
            return units[i].nanos;
        }
    return 0;
}

/* Adds one number with its unit to `total`. */
static bool read_part(const char **text, uint64_t *total)
{
    uint64_t whole = 0, fraction = 0, scale = 1;
    size_t digits = 0;
    for (; isdigit((unsigned char)**text); ++*text, digits++) {
        if (whole > MOST / 10)
            return false;
        whole = whole * 10 + (uint64_t)(**text - '0');
    }
    if (**text == '.')
        for (++*text; isdigit((unsigned char)**text); ++*text, digits++)
            if (scale <= MOST / 10) {
                fraction = fraction * 10 + (uint64_t)(**text - '0');
                scale *= 10;
            }
    uint64_t unit = digits ? read_unit(text) : 0;
    if (!unit || whole > MOST / unit)
        return false;
    uint64_t part = whole * unit + (uint64_t)((double)fraction * ((double)unit / (double)scale));
    return !__builtin_add_overflow(*total, part, total) && *total <= MOST;
}

bool duration_parse(const char *text, int64_t *nanos)
{
    bool negative = *text == '-';
    uint64_t total = 0;
    if (negative || *text == '+')
        text++;
    if (!text_equal(text, "0")) {
        do {
            if (!read_part(&text, &total))
                return false;
        } while (*text);
    }
    if (total == MOST && !negative)
        return false;
    *nanos = (int64_t)(negative ? 0 - total : total);
    return true;
}

static void add_decimal(Buffer *out, uint64_t nanos, uint64_t unit, const char *name)
{
    buffer_format(out, "%" PRIu64, nanos / unit);
    if (nanos % unit)
        buffer_add_char(out, '.');
    while ((nanos %= unit) != 0) {
        unit /= 10;
        buffer_add_char(out, (char)('0' + nanos / unit));
    }
    buffer_add(out, name);
}

const char *duration_text(Arena *arena, int64_t nanos)
{
    uint64_t size = nanos < 0 ? 0 - (uint64_t)nanos : (uint64_t)nanos;
    Buffer out = buffer_new(arena);
    if (nanos < 0)
        buffer_add_char(&out, '-');
    if (size >= 3600 * SECOND)
        buffer_format(&out, "%" PRIu64 "h", size / (3600 * SECOND));
    if (size >= 60 * SECOND)
        buffer_format(&out, "%" PRIu64 "m", size / (60 * SECOND) % 60);
    if (size >= SECOND || size == 0)
        add_decimal(&out, size % (60 * SECOND), SECOND, "s");
    else if (size >= 1000000)
        add_decimal(&out, size, 1000000, "ms");
    else if (size >= 1000)
        add_decimal(&out, size, 1000, "\u00b5s");
    else
        add_decimal(&out, size, 1, "ns");
    return out.text;
}
