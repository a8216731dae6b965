#include "base/regex.h"

#include "base/buffer.h"
#include "base/regex_syntax.h"
#include "base/utf8.h"

#include <ctype.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { LONGEST_PATTERN = 64 << 10 };
enum { FIRST_STEPS = 400, MOST_STEPS = FIRST_STEPS * 512 };
enum { MOST_HEAP_KIB = 16384, DFA_WORKSPACE = 4096, MOST_BYTES = 64 << 20 };

struct Regex {
    pcre2_code *code; /* NULL for a pattern that is too large for PCRE2 */
    Strings groups;
    pcre2_match_data *match;
    pcre2_match_context *limits;
    Bytes text;
    size_t groups_set;
    uint32_t effort;
};

static void release(void *resource)
{
    Regex *regex = resource;
    pcre2_match_context_free(regex->limits);
    pcre2_match_data_free(regex->match);
    pcre2_code_free(regex->code);
}

Regex *regex_compile(Arena *arena, const char *pattern, Error *error)
{
    if (strlen(pattern) > LONGEST_PATTERN)
        return NEW(arena, Regex);
    Translation translation = regex_translate(arena, pattern, error);
    if (!translation.pattern)
        return NULL;
    int problem;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)translation.pattern, PCRE2_ZERO_TERMINATED,
                                     PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_CIRCUMFLEX,
                                     &problem, &(size_t){0}, NULL);
    if (!code && problem == PCRE2_ERROR_UNKNOWN_UNICODE_PROPERTY) {
        fail(error, "the regular expression names an unknown Unicode class");
        return NULL;
    }
    Regex *regex = NEW(arena, Regex);
    if (!code)
        return regex;
    *regex = (Regex){.code = code,
                     .groups = translation.groups,
                     .match = pcre2_match_data_create_from_pattern(code, NULL),
                     .limits = pcre2_match_context_create(NULL)};
    if (!regex->match || !regex->limits)
        out_of_memory();
    pcre2_set_heap_limit(regex->limits, MOST_HEAP_KIB);
    arena_defer(arena, release, regex);
    return regex;
}

static RegexResult result_of(int code)
{
    return code >= 0 ? REGEX_HIT : code == PCRE2_ERROR_NOMATCH ? REGEX_MISS : REGEX_GAVE_UP;
}

static RegexResult match(Regex *regex, Bytes text, size_t from, uint32_t options)
{
    if (!regex->code)
        return REGEX_GAVE_UP;
    /* PCRE2 does not say how many steps it took, but a rising limit shows it. */
    int code = PCRE2_ERROR_MATCHLIMIT;
    for (uint32_t steps = FIRST_STEPS; code == PCRE2_ERROR_MATCHLIMIT && steps <= MOST_STEPS;
         steps *= 8) {
        regex->effort = steps / FIRST_STEPS;
        pcre2_set_match_limit(regex->limits, steps);
        code = pcre2_match(regex->code, (PCRE2_SPTR)text.data, text.length, from, options,
                           regex->match, regex->limits);
    }
    regex->text = text;
    regex->groups_set = code > 0 ? (size_t)code : 0;
    return result_of(code);
}

RegexResult regex_find(Regex *regex, Bytes text, size_t from)
{
    return match(regex, text, from, 0);
}

Regex *regex_compile_cached(Arena *arena, Map *cache, const char *pattern)
{
    Regex *regex = map_get(cache, pattern);
    if (!regex && (regex = regex_compile(arena, pattern, &(Error){.arena = arena})))
        map_put(arena, cache, text_copy(arena, pattern), regex);
    return regex;
}

RegexResult regex_test(Regex *regex, Bytes text)
{
    RegexResult result = regex_find(regex, text, 0);
    if (result != REGEX_GAVE_UP || !regex->code)
        return result;
    /* Go never backtracks, so patterns that are fine in a cluster can run away here. */
    int workspace[DFA_WORKSPACE];
    return result_of(pcre2_dfa_match(regex->code, (PCRE2_SPTR)text.data, text.length, 0,
                                     PCRE2_DFA_SHORTEST, regex->match, regex->limits, workspace,
                                     DFA_WORKSPACE));
}

unsigned regex_effort(const Regex *regex)
{
    return regex->effort;
}

Bytes regex_group(const Regex *regex, size_t group)
{
    if (group >= regex->groups_set)
        return (Bytes){0};
    const size_t *bounds = pcre2_get_ovector_pointer(regex->match);
    if (bounds[2 * group] > bounds[2 * group + 1] || bounds[2 * group] == PCRE2_UNSET)
        return (Bytes){0};
    return (Bytes){regex->text.data + bounds[2 * group], bounds[2 * group + 1] - bounds[2 * group]};
}

/* Of several groups with one name, the first that took part. */
static Bytes named_group(const Regex *regex, const char *name)
{
    int64_t number;
    if (text_to_int(name, &number) && (*name != '0' || !name[1]))
        return regex_group(regex, (size_t)number);
    EACH (group, regex->groups)
        if (text_equal(group, name) && regex_group(regex, group_at.index + 1).data)
            return regex_group(regex, group_at.index + 1);
    return (Bytes){0};
}

static void add_expanded(Buffer *out, const Regex *regex, const char *with)
{
    while (*with) {
        bool braced = with[0] == '$' && with[1] == '{';
        const char *name = with + 1 + braced, *end = name;
        while (*with == '$' && (isalnum((unsigned char)*end) || *end == '_'))
            end++;
        if (end == name || (braced && *end != '}')) {
            buffer_add_char(out, *with);
            with += with[0] == '$' && with[1] == '$' ? 2 : 1;
            continue;
        }
        Bytes group = named_group(regex, text_slice(out->arena, name, (size_t)(end - name)));
        buffer_add_bytes(out, group.data, group.length);
        with = end + braced;
    }
}

const char *regex_replace(Arena *arena, Regex *regex, Bytes text, const char *with, bool expand)
{
    Buffer out = buffer_new(arena);
    size_t copied = 0;
    for (size_t from = 0; from <= text.length;) {
        RegexResult result = match(regex, text, from, from ? PCRE2_NO_UTF_CHECK : 0);
        if (result == REGEX_GAVE_UP || out.length > MOST_BYTES)
            return NULL;
        Bytes hit = regex_group(regex, 0);
        if (!hit.data)
            break;
        size_t start = (size_t)(hit.data - text.data);
        buffer_add_bytes(&out, text.data + copied, start - copied);
        /* As in Go, an empty match right after another match is skipped. */
        if (hit.length || start > copied || !from) {
            if (expand)
                add_expanded(&out, regex, with);
            else
                buffer_add(&out, with);
        }
        from = copied = start + hit.length;
        if (!hit.length && from == text.length)
            break;
        if (!hit.length)
            utf8_next(text, &from);
    }
    buffer_add_bytes(&out, text.data + copied, text.length - copied);
    return out.text;
}
