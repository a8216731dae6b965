#include "base/text.h"

#include "base/buffer.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && memcmp(text + length - tail, suffix, tail) == 0;
}

bool text_in(const char *text, const char *const *choices)
{
    for (; *choices; choices++)
        if (text_equal(text, *choices))
            return true;
    return false;
}

static const char *next_character(const char *text)
{
    do
        text++;
    while ((*text & 0xC0) == 0x80);
    return text;
}

bool text_matches_wildcard(const char *text, const char *pattern)
{
    const char *after_star = NULL, *retry = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = text;
        } else if (*pattern == '?' || *pattern == *text) {
            text = *pattern++ == '?' ? next_character(text) : text + 1;
        } else if (after_star) {
            pattern = after_star;
            text = retry = next_character(retry);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

bool text_to_int(const char *text, int64_t *number)
{
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+']))
        return false;
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return !*end && !errno;
}

char *text_slice(Arena *arena, const char *start, size_t length)
{
    char *copy = arena_bytes(arena, length + 1);
    if (length)
        memcpy(copy, start, length);
    copy[length] = '\0';
    return copy;
}

bool text_to_float(const char *text, double *number)
{
    char *end;
    if (!*text || text[strspn(text, "0123456789+-.eE")])
        return false;
    *number = strtod(text, &end);
    return !*end && isfinite(*number);
}

char *text_copy(Arena *arena, const char *text)
{
    return text_slice(arena, text, strlen(text));
}

char *text_concat(Arena *arena, const char *first, const char *second, const char *third)
{
    char *all = arena_bytes(arena, strlen(first) + strlen(second) + strlen(third) + 1);
    stpcpy(stpcpy(stpcpy(all, first), second), third);
    return all;
}

char *text_vformat(Arena *arena, const char *format, va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(small, sizeof(small), format, arguments);
    if (length < 0)
        out_of_memory();
    char *text = arena_bytes(arena, (size_t)length + 1);
    if ((size_t)length < sizeof(small))
        memcpy(text, small, (size_t)length + 1);
    else
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *text_from_int(Arena *arena, int64_t number)
{
    char digits[20], *end = digits + sizeof(digits), *start = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--start = '-';
    return text_slice(arena, start, (size_t)(end - start));
}

char *text_lower(Arena *arena, const char *text)
{
    char *lower = text_copy(arena, text);
    for (char *c = lower; *c; c++)
        if (*c >= 'A' && *c <= 'Z')
            *c += 'a' - 'A';
    return lower;
}

char *text_trim(Arena *arena, const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return text_slice(arena, text, length);
}

char *text_as_clause(Arena *arena, const char *text)
{
    char *clause = text_trim(arena, text), *end = clause;
    for (const char *at = clause; *at; at++)
        if (!isspace((unsigned char)*at))
            *end++ = *at;
        else if (end[-1] != ' ')
            *end++ = ' ';
    end -= end > clause && end[-1] == '.';
    *end = '\0';
    return clause;
}

char *text_replace(Arena *arena, const char *text, const char *from, const char *to)
{
    Buffer out = buffer_new(arena);
    for (const char *hit; *from && (hit = strstr(text, from)); text = hit + strlen(from)) {
        buffer_add_bytes(&out, text, (size_t)(hit - text));
        buffer_add(&out, to);
    }
    buffer_add(&out, text);
    return out.text;
}

Strings text_split(Arena *arena, const char *text, char separator)
{
    Strings parts = {0};
    for (const char *end; (end = strchr(text, separator)); text = end + 1)
        PUSH(arena, &parts, text_slice(arena, text, (size_t)(end - text)));
    PUSH(arena, &parts, text_copy(arena, text));
    return parts;
}

char *text_join(Arena *arena, Strings parts, const char *separator)
{
    Buffer out = buffer_new(arena);
    EACH (part, parts) {
        buffer_add(&out, part_at.index ? separator : "");
        buffer_add(&out, part);
    }
    return out.text;
}

char *text_join_some(Arena *arena, Strings names, size_t most)
{
    size_t all = names.count;
    if (all <= most)
        return text_join(arena, names, ", ");
    names.count = most;
    return text_format(arena, "%s and %zu more", text_join(arena, names, ", "), all - most);
}

char *text_count(Arena *arena, int64_t count, const char *noun)
{
    return text_format(arena, "%lld %s%s", (long long)count, noun, count == 1 ? "" : "s");
}

enum { LONGEST_SLIP = 64 };

/* The Levenshtein distance, ignoring letter case. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t row[LONGEST_SLIP + 1], width = strlen(b);
    if (width > LONGEST_SLIP || strlen(a) > LONGEST_SLIP)
        return SIZE_MAX;
    for (size_t j = 0; j <= width; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= width; j++) {
            size_t swap =
                diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            size_t gap = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = swap < gap ? swap : gap;
        }
    }
    return row[width];
}

const char *text_closest(const char *text, Strings candidates)
{
    const char *closest = NULL;
    size_t limit = strlen(text) / 4 + 2;
    EACH (candidate, candidates) {
        size_t distance = edit_distance(text, candidate);
        if (distance < limit) {
            limit = distance;
            closest = candidate;
        }
    }
    return closest;
}

bool strings_contain(Strings strings, const char *text)
{
    EACH (held, strings)
        if (text_equal(held, text))
            return true;
    return false;
}

void strings_add_once(Arena *arena, Strings *strings, const char *text)
{
    if (!strings_contain(*strings, text))
        PUSH(arena, strings, text);
}

int strings_compare(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool text_contains_any(const char *text, const char *const *parts)
{
    for (; *parts; parts++)
        if (strstr(text, *parts))
            return true;
    return false;
}
