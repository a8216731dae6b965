#include "systems/kubernetes/references/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { SHORTEST_NAME = 5, LONGEST_MARK = 2 };

static bool is_within(const char *a, const char *b, size_t edits)
{
    for (; *a && *a == *b; b++)
        a++;
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= edits;
    return edits && (is_within(a + 1, b, edits - 1) || is_within(a, b + 1, edits - 1) ||
                     is_within(a + 1, b + 1, edits - 1) ||
                     (a[0] == b[1] && a[1] == b[0] && is_within(a + 2, b + 2, edits - 1)));
}

/* `start` and `end` enclose where a name differs from the other. */
static bool holds_a_digit(const char *start, const char *end)
{
    for (; start < end; start++)
        if (isdigit((unsigned char)*start))
            return true;
    return false;
}

/* Whether the difference lies in a word as short as the "a" of zone-a, or the "ro" of db-ro. */
static bool is_in_a_mark(const char *name, const char *start, const char *end)
{
    size_t letters = 0;
    while (start > name && isalpha((unsigned char)start[-1]) &&
           !(start < end && !isalpha((unsigned char)*start)))
        start--;
    for (; start < end || (isalpha((unsigned char)*start) && letters); start++)
        letters += isalpha((unsigned char)*start) != 0;
    return letters && letters <= LONGEST_MARK;
}

size_t slip_between(const char *a, const char *b)
{
    if (strlen(a) < SHORTEST_NAME || strlen(b) < SHORTEST_NAME || !strcmp(a, b) ||
        !is_within(a, b, 2))
        return NO_SLIP;
    size_t same = 0;
    while (a[same] == b[same])
        same++;
    const char *a_end = a + strlen(a), *b_end = b + strlen(b);
    for (; a_end > a + same && b_end > b + same && a_end[-1] == b_end[-1]; b_end--)
        a_end--;
    if (holds_a_digit(a + same, a_end) || holds_a_digit(b + same, b_end) ||
        (a_end > a + same && is_in_a_mark(a, a + same, a_end)) ||
        (b_end > b + same && is_in_a_mark(b, b + same, b_end)))
        return NO_SLIP;
    return is_within(a, b, 1) ? 1 : 2;
}
