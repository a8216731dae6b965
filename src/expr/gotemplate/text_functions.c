/* Sprig's functions for strings, paths and regular expressions, and those that make names. */
#include "base/path.h"
#include "base/regex.h"
#include "base/utf8.h"
#include "expr/gotemplate/function.h"

#include <ctype.h>

enum { MOST_SUBDOMAIN_BYTES = 253, ARGO_CD_SLUG_BYTES = 50, FLUX_SLUG_BYTES = 63 };

static Node text_result(const TemplateCall *call, const char *text)
{
    return node_from_text(call->arena, text);
}

static Node slice_result(const TemplateCall *call, const char *text, size_t start, size_t end)
{
    return node_from_bytes(call->arena, (Bytes){text + start, end - start});
}

static bool require_ascii(const TemplateCall *call, const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text >= 0x80)
            return node_exists(gotemplate_decline(call, "on text that is not ASCII"));
    return true;
}

/* lower, upper and title. */
static Node change_case(const TemplateCall *call)
{
    char *text = text_copy(call->arena, call_text(call, 0));
    require_ascii(call, text);
    for (char *c = text; *c; c++) {
        bool starts_word = c == text || !(isalnum((unsigned char)c[-1]) || c[-1] == '_');
        if (call_is(call, "lower"))
            *c = (char)tolower((unsigned char)*c);
        else if (starts_word || call_is(call, "upper"))
            *c = (char)toupper((unsigned char)*c);
    }
    return text_result(call, text);
}

static const char *trimmed(Arena *arena, const char *text, const char *characters)
{
    text += strspn(text, characters);
    size_t length = strlen(text);
    while (length && strchr(characters, text[length - 1]))
        length--;
    return text_slice(arena, text, length);
}

/* trim and trimAll. */
static Node trim(const TemplateCall *call)
{
    const char *characters = call->count == 2 ? call_text(call, 0) : " \t\n\v\f\r";
    const char *text = call_text(call, call->count - 1);
    if (!require_ascii(call, characters) ||
        !gotemplate_reserve(call, strlen(text), strlen(characters) / 8))
        return NO_NODE;
    return text_result(call, trimmed(call->arena, text, characters));
}

static Node trim_prefix(const TemplateCall *call)
{
    const char *prefix = call_text(call, 0), *text = call_text(call, 1);
    return text_result(call, text_starts_with(text, prefix) ? text + strlen(prefix) : text);
}

static Node trim_suffix(const TemplateCall *call)
{
    const char *suffix = call_text(call, 0), *text = call_text(call, 1);
    return slice_result(call, text, 0,
                        strlen(text) - (text_ends_with(text, suffix) ? strlen(suffix) : 0));
}

static Node without_spaces(const TemplateCall *call)
{
    Buffer out = buffer_new(call->arena);
    for (const char *c = call_text(call, 0); *c; c++)
        if (!isspace((unsigned char)*c))
            buffer_add_char(&out, *c);
    return text_result(call, out.text);
}

/* contains, hasPrefix and hasSuffix. */
static Node holds(const TemplateCall *call)
{
    const char *part = call_text(call, 0), *text = call_text(call, 1);
    if (call_is(call, "contains"))
        return node_from_bool(strstr(text, part) != NULL);
    return node_from_bool(call_is(call, "hasPrefix") ? text_starts_with(text, part)
                                                     : text_ends_with(text, part));
}

/* NULL where it would be too long. `from` is not empty. */
static const char *replaced(const TemplateCall *call, const char *text, const char *from,
                            const char *to)
{
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, from)); at += strlen(from))
        count++;
    return gotemplate_reserve(call, count, strlen(to)) ? text_replace(call->arena, text, from, to)
                                                       : NULL;
}

static Node replace(const TemplateCall *call)
{
    if (!*call_text(call, 0))
        return gotemplate_decline(call, "on an empty pattern");
    const char *text = replaced(call, call_text(call, 2), call_text(call, 0), call_text(call, 1));
    return text ? text_result(call, text) : NO_NODE;
}

static Node repeat(const TemplateCall *call)
{
    int64_t count = node_int(call->args[0], 0);
    if (count < 0)
        return gotemplate_reject(call, "gets a negative count");
    if (!gotemplate_reserve(call, (size_t)count, strlen(call_text(call, 1)) + 1))
        return NO_NODE;
    Buffer out = buffer_new(call->arena);
    while (count--)
        buffer_add(&out, call_text(call, 1));
    return text_result(call, out.text);
}

/* indent and nindent. */
static Node indent(const TemplateCall *call)
{
    int64_t width = node_int(call->args[0], 0);
    if (width < 0)
        return gotemplate_reject(call, "gets a negative width");
    if (!gotemplate_reserve(call, (size_t)width, 1))
        return NO_NODE;
    Buffer margin = buffer_new(call->arena);
    buffer_add_char(&margin, '\n');
    buffer_repeat(&margin, ' ', (size_t)width);
    const char *lines = replaced(call, call_text(call, 1), "\n", margin.text);
    const char *first = margin.text + call_is(call, "indent");
    return lines ? text_result(call, text_concat(call->arena, first, lines, "")) : NO_NODE;
}

/* A negative count keeps the end. */
static Node truncate_text(const TemplateCall *call)
{
    const char *text = call_text(call, 1);
    int64_t count = node_int(call->args[0], 0), length = (int64_t)strlen(text);
    if (count < 0)
        return text_result(call, length + count > 0 ? text + length + count : text);
    return slice_result(call, text, 0, (size_t)(count < length ? count : length));
}

static Node substring(const TemplateCall *call)
{
    const char *text = call_text(call, 2);
    int64_t start = node_int(call->args[0], 0), end = node_int(call->args[1], 0);
    int64_t length = (int64_t)strlen(text);
    if (start < 0)
        start = 0;
    else if (end < 0 || end > length)
        end = length;
    if (start > end || end > length)
        return gotemplate_reject(call, "gets bounds outside the string");
    return slice_result(call, text, (size_t)start, (size_t)end);
}

/* quote, squote and cat, which all pass over nil. */
static Node words(const TemplateCall *call)
{
    Strings parts = {0};
    for (size_t i = 0; i < call->count; i++) {
        if (!node_is_set(call->args[i]))
            continue;
        const char *text = call_printed(call, call->args[i]);
        Buffer word = buffer_new(call->arena);
        if (call_is(call, "quote"))
            gotemplate_quote(&word, text);
        else
            buffer_format(&word, call_is(call, "squote") ? "'%s'" : "%s", text);
        PUSH(call->arena, &parts, word.text);
    }
    return text_result(call, text_join(call->arena, parts, " "));
}

/* splitList gives a list; split and splitn give a map with the keys _0, _1 and so on. */
static Node split(const TemplateCall *call)
{
    const char *separator = call_text(call, 0), *text = call_text(call, call->count - 1);
    int64_t most = call->count == 3 ? node_int(call->args[1], 0) : -1;
    if (!*separator)
        return gotemplate_decline(call, "on an empty separator");
    Builder parts = builder_new(call->arena, NO_NODE);
    for (int64_t i = 0; text && i != most && gotemplate_charge(call->state->run, 4); i++) {
        const char *end = i + 1 == most ? NULL : strstr(text, separator);
        builder_put(&parts, text_concat(call->arena, "_", text_from_int(call->arena, i), ""),
                    slice_result(call, text, 0, end ? (size_t)(end - text) : strlen(text)));
        text = end ? end + strlen(separator) : NULL;
    }
    if (call_is(call, "splitList"))
        return builder_list(&parts);
    return gotemplate_string_map(call->arena, builder_map(&parts));
}

static Node join(const TemplateCall *call)
{
    Node list = call->args[1];
    Strings parts = {0};
    if (node_is_set(list) && !node_is_list(list))
        PUSH(call->arena, &parts, call_printed(call, list));
    EACH_ITEM (item, list)
        if (node_is_set(item))
            PUSH(call->arena, &parts, call_printed(call, item));
    if (!gotemplate_reserve(call, parts.count, strlen(call_text(call, 0))))
        return NO_NODE;
    return text_result(call, text_join(call->arena, parts, call_text(call, 0)));
}

static Node path_base(const TemplateCall *call)
{
    const char *path = call_text(call, 0), *inner = trimmed(call->arena, path, "/");
    return text_result(call, *inner ? path_name(inner) : *path ? "/" : ".");
}

/* dir and clean. */
static Node path_cleaned(const TemplateCall *call)
{
    const char *path = call_text(call, 0), *slash = strrchr(path, '/');
    if (call_is(call, "dir"))
        path = slash ? text_slice(call->arena, path, (size_t)(slash + 1 - path)) : "";
    return text_result(call, path_shown(path_clean(call->arena, path)));
}

static Node path_extension(const TemplateCall *call)
{
    const char *dot = strrchr(call_text(call, 0), '.');
    return text_result(call, dot && !strchr(dot, '/') ? dot : "");
}

/* The first argument as a pattern for searches in the second; NULL after a failure. */
static Regex *compile_pattern(const TemplateCall *call)
{
    Error error = {.arena = call->arena};
    if (!gotemplate_charge(call->state->run, 2000))
        return NULL;
    Regex *regex = regex_compile(call->arena, call_text(call, 0), &error);
    if (!regex)
        gotemplate_decline(call, "on a pattern that does not compile");
    return regex;
}

/* regexMatch and regexFind. */
static Node regex_search(const TemplateCall *call)
{
    Regex *regex = compile_pattern(call);
    RegexResult result = regex ? regex_find(regex, node_bytes(call->args[1]), 0) : REGEX_GAVE_UP;
    if (result == REGEX_GAVE_UP)
        return gotemplate_decline(call, "on a pattern that backtracks so much");
    gotemplate_charge(call->state->run, (size_t)regex_effort(regex) * 1000);
    if (call_is(call, "regexMatch"))
        return node_from_bool(result == REGEX_HIT);
    return result == REGEX_HIT ? node_from_bytes(call->arena, regex_group(regex, 0))
                               : text_result(call, "");
}

static Node regex_substitute(const TemplateCall *call)
{
    Regex *regex = compile_pattern(call);
    Bytes text = node_bytes(call->args[1]);
    if (!regex || !gotemplate_reserve(call, text.length + 1, strlen(call_text(call, 2)) + 8))
        return NO_NODE;
    const char *result = regex_replace(call->arena, regex, text, call_text(call, 2),
                                       call_is(call, "regexReplaceAll"));
    return result ? text_result(call, result)
                  : gotemplate_decline(call, "on a pattern that backtracks so much");
}

const char *gotemplate_normalize(Arena *arena, const char *name)
{
    Buffer out = buffer_new(arena);
    Bytes text = {name, strlen(name)};
    for (size_t at = 0; at < text.length && out.length < MOST_SUBDOMAIN_BYTES;) {
        int c = (int)utf8_next(text, &at);
        buffer_add_char(&out, (char)(c < 0x80 && (isalnum(c) || c == '.') ? tolower(c) : '-'));
    }
    return trimmed(arena, out.text, "-.");
}

static Node normalize(const TemplateCall *call)
{
    return text_result(call, gotemplate_normalize(call->arena, call_text(call, 0)));
}

/* Lower-case words with one dash between them. */
static const char *slug_of(Arena *arena, const char *name)
{
    Buffer out = buffer_new(arena);
    for (const char *c = name; *c; c++) {
        if (isalnum((unsigned char)*c) || *c == '_')
            buffer_add_char(&out, (char)tolower((unsigned char)*c));
        else if (*c == '&' || *c == '@')
            buffer_add(&out, *c == '&' ? "and" : "at");
        else if (!strchr("'\"", *c) && out.length && out.text[out.length - 1] != '-')
            buffer_add_char(&out, '-');
    }
    return trimmed(arena, out.text, "-_");
}

/* In Argo CD, `slugify [LENGTH [AT_WORD]] NAME`; in the Flux operator, `slugify NAME`. */
static Node slugify(const TemplateCall *call)
{
    bool is_argo_cd = call->state->run->host == GOTEMPLATE_ARGO_CD;
    const char *name = call_text(call, call->count - 1);
    int64_t most = is_argo_cd ? ARGO_CD_SLUG_BYTES : FLUX_SLUG_BYTES;
    most = call->count > 1 ? node_int(call->args[0], most) : most;
    bool cuts_at_word = call->count < 3 || !node_is_false(call->args[1]);
    name = is_argo_cd ? gotemplate_normalize(call->arena, name) : name;
    if (!require_ascii(call, name))
        return NO_NODE;
    if (most <= 0)
        return gotemplate_decline(call, "without a positive length");
    size_t limit = (size_t)most, end = limit;
    if (!cuts_at_word && strlen(name) > limit)
        name = text_slice(call->arena, name, limit);
    const char *slug = slug_of(call->arena, name);
    if (strlen(slug) <= limit)
        return text_result(call, slug);
    while (end && slug[end] != '-')
        end--;
    return slice_result(call, slug, 0, end ? end : limit);
}

const TemplateFunction gotemplate_text_functions[] = {
    {"lower", "s", change_case, 0},
    {"upper", "s", change_case, 0},
    {"title", "s", change_case, 0},
    {"trim", "s", trim, 0},
    {"trimAll", "ss", trim, 0},
    {"trimPrefix", "ss", trim_prefix, 0},
    {"trimSuffix", "ss", trim_suffix, 0},
    {"nospace", "s", without_spaces, 0},
    {"contains", "ss", holds, 0},
    {"hasPrefix", "ss", holds, 0},
    {"hasSuffix", "ss", holds, 0},
    {"replace", "sss", replace, 0},
    {"repeat", "is", repeat, 0},
    {"indent", "is", indent, 0},
    {"nindent", "is", indent, 0},
    {"trunc", "is", truncate_text, 0},
    {"substr", "iis", substring, 0},
    {"quote", "a*", words, 0},
    {"squote", "a*", words, 0},
    {"cat", "a*", words, 0},
    {"split", "ss", split, 0},
    {"splitn", "sis", split, 0},
    {"splitList", "ss", split, 0},
    {"join", "sa", join, 0},
    {"base", "s", path_base, 0},
    {"dir", "s", path_cleaned, 0},
    {"clean", "s", path_cleaned, 0},
    {"ext", "s", path_extension, 0},
    {"regexMatch", "ss", regex_search, 0},
    {"regexFind", "ss", regex_search, 0},
    {"regexReplaceAll", "sss", regex_substitute, 0},
    {"regexReplaceAllLiteral", "sss", regex_substitute, 0},
    {"normalize", "s", normalize, 0},
    {"slugify", "aa*", slugify, 0},
    {0},
};
