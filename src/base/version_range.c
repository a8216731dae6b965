#include "base/version_range.h"

#include "base/semver.h"

#include <ctype.h>
#include <stdlib.h>

enum { PARTS = 3 };

/* A version whose last parts may be left out, or be wildcards. */
typedef struct {
    uint64_t parts[PARTS];
    size_t given;
    Bytes prerelease;
} PartialVersion;

static const char *read_version(const char *at, PartialVersion *version)
{
    *version = (PartialVersion){.prerelease = {"", 0}};
    at += *at == 'v';
    for (size_t i = 0; i < PARTS && (isdigit((unsigned char)*at) || (*at && strchr("xX*", *at)));
         i++) {
        char *end = NULL;
        uint64_t number = strtoull(at, &end, 10);
        if (end > at && version->given == i)
            version->parts[version->given++] = number;
        at = end > at ? end : at + 1;
        at += *at == '.' && i + 1 < PARTS;
    }
    if (*at == '-')
        version->prerelease = (Bytes){at + 1, strcspn(at + 1, "+ ,")};
    return *at == '-' || *at == '+' ? at + strcspn(at, " ,") : at;
}

static int compare(const PartialVersion *a, const PartialVersion *b)
{
    return semver_compare((Semver){a->parts[0], a->parts[1], a->parts[2], a->prerelease},
                          (Semver){b->parts[0], b->parts[1], b->parts[2], b->prerelease});
}

static bool shares(const PartialVersion *a, const PartialVersion *b, size_t parts)
{
    return memcmp(a->parts, b->parts, parts * sizeof(a->parts[0])) == 0;
}

static bool holds(const char *relation, const PartialVersion *bound, const PartialVersion *version)
{
    int order = compare(version, bound);
    bool is_equal = bound->given == PARTS ? !order : shares(version, bound, bound->given);
    size_t first_nonzero = bound->parts[0] ? 1 : bound->parts[1] ? 2 : PARTS;
    if (TEXT_IS_ONE_OF(relation, "~", "~>"))
        return order >= 0 && shares(version, bound, bound->given < 2 ? bound->given : 2);
    if (text_equal(relation, "^"))
        return order >= 0 &&
               shares(version, bound, bound->given < first_nonzero ? bound->given : first_nonzero);
    if (*relation == '!')
        return !is_equal;
    if (is_equal)
        return !*relation || strchr(relation, '=');
    return strchr(relation, order < 0 ? '<' : '>');
}

static bool satisfies_all(Arena *arena, const char *at, const PartialVersion *version)
{
    bool names_prerelease = false;
    while (*(at += strspn(at, " ,"))) {
        const char *relation = text_slice(arena, at, strspn(at, "<>=!~^"));
        const char *start = at + strlen(relation) + strspn(at + strlen(relation), " ");
        PartialVersion bound;
        at = read_version(start, &bound);
        bool starts_span = text_starts_with(at, " - ");
        if (at == start || !holds(starts_span ? ">=" : relation, &bound, version))
            return false;
        if (starts_span)
            at = text_concat(arena, "<=", at + strlen(" - "), "");
        names_prerelease |= bound.prerelease.length > 0;
    }
    return names_prerelease || !version->prerelease.length;
}

const char *version_best(Arena *arena, const char *range, Strings versions)
{
    if (strings_contain(versions, range))
        return range;
    Strings choices = text_split(arena, text_replace(arena, range, "||", "|"), '|');
    const char *best = NULL;
    PartialVersion highest = {0}, version;
    EACH (text, versions) {
        if (*read_version(text, &version) || !version.given ||
            (best && compare(&version, &highest) <= 0))
            continue;
        EACH (choice, choices) {
            if (satisfies_all(arena, choice, &version)) {
                best = text;
                highest = version;
            }
        }
    }
    return best;
}

bool version_is_exact(const char *range)
{
    PartialVersion version;
    return !*read_version(range, &version) && version.given == PARTS;
}
