#include "base/semver.h"

#include <ctype.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static bool is_numeric(Bytes identifier)
{
    return strspn(identifier.data, "0123456789") >= identifier.length;
}

static bool has_leading_zero(Bytes identifier)
{
    return identifier.length > 1 && identifier.data[0] == '0' && is_numeric(identifier);
}

static bool read_number(const char **text, uint64_t *number)
{
    Bytes digits = {*text, strspn(*text, "0123456789")};
    for (*number = 0; isdigit((unsigned char)**text); ++*text)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, **text - '0', number))
            return false;
    return digits.length > 0 && !has_leading_zero(digits);
}

/* `text` is at the sign that stands before a dotted list. */
static bool read_identifiers(const char **text, bool is_build)
{
    do {
        Bytes identifier = {++*text, 0};
        for (; isalnum((unsigned char)**text) || **text == '-'; ++*text)
            identifier.length++;
        if (!identifier.length || (!is_build && has_leading_zero(identifier)))
            return false;
    } while (**text == '.');
    return true;
}

bool semver_parse(const char *text, Semver *version)
{
    Semver read = {0};
    if (!read_number(&text, &read.major) || *text++ != '.' || !read_number(&text, &read.minor) ||
        *text++ != '.' || !read_number(&text, &read.patch))
        return false;
    if (*text == '-') {
        read.prerelease.data = text + 1;
        if (!read_identifiers(&text, false))
            return false;
        read.prerelease.length = (size_t)(text - read.prerelease.data);
    }
    if ((*text == '+' && !read_identifiers(&text, true)) || *text)
        return false;
    *version = read;
    return true;
}

static Bytes take_identifier(Bytes *list)
{
    Bytes first = {list->data, strcspn(list->data, ".+")};
    size_t used = first.length + (first.length < list->length);
    *list = (Bytes){list->data + used, list->length - used};
    return first;
}

static int compare_identifiers(Bytes a, Bytes b)
{
    if (is_numeric(a) != is_numeric(b))
        return is_numeric(a) ? -1 : 1;
    int order = memcmp(a.data, b.data, a.length < b.length ? a.length : b.length);
    bool length_decides = !order || (is_numeric(a) && a.length != b.length);
    return length_decides ? ORDER(a.length, b.length) : ORDER(order, 0);
}

int semver_compare(Semver a, Semver b)
{
    if (a.major != b.major)
        return ORDER(a.major, b.major);
    if (a.minor != b.minor)
        return ORDER(a.minor, b.minor);
    if (a.patch != b.patch)
        return ORDER(a.patch, b.patch);
    if (!a.prerelease.length || !b.prerelease.length)
        return ORDER(b.prerelease.length, a.prerelease.length);
    while (a.prerelease.length && b.prerelease.length) {
        int order =
            compare_identifiers(take_identifier(&a.prerelease), take_identifier(&b.prerelease));
        if (order)
            return order;
    }
    return ORDER(a.prerelease.length, b.prerelease.length);
}
