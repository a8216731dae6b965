#include "render/flux/expression.h"

#include "base/buffer.h"

#include <ctype.h>
#include <fnmatch.h>

enum { MOST_ADDED_BYTES = 64 << 20, MOST_NESTING = 16, LONGEST_TRIMMED = 4096 };

typedef struct {
    Expansion *expansion;
    Arena *arena;
    const char *at;
    size_t depth;
    bool failed;
} ExpressionParser;

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

bool is_variable_name(const char *name)
{
    return *name && !isdigit((unsigned char)*name) && !name[name_length(name)];
}

static bool accept(ExpressionParser *parser, const char *token)
{
    bool found = text_starts_with(parser->at, token);
    parser->at += found ? strlen(token) : 0;
    return found;
}

static const char *read_expression(ExpressionParser *parser);

/* Up to one of `ends`. It may hold further expressions. */
static const char *read_argument(ExpressionParser *parser, const char *ends, bool required)
{
    Buffer out = buffer_new(parser->arena);
    parser->failed |= required && strchr(ends, *parser->at);
    while (!parser->failed && *parser->at && !strchr(ends, *parser->at)) {
        if (text_starts_with(parser->at, "${")) {
            buffer_add(&out, read_expression(parser));
            continue;
        }
        parser->at +=
            *ends == '/' && *parser->at == '\\' && parser->at[1] && strchr("/\\", parser->at[1]);
        buffer_add_char(&out, *parser->at++);
    }
    return out.text;
}

/* A bound that is no number leaves the value whole. */
static const char *substring(ExpressionParser *parser, const char *value)
{
    int64_t length = (int64_t)strlen(value), start = 0, wanted = length;
    bool numeric = text_to_int(read_argument(parser, ":}", true), &start);
    if (accept(parser, ":"))
        numeric &= text_to_int(read_argument(parser, "}", true), &wanted);
    if (!numeric || wanted < 0)
        return value;
    start = start < -length ? 0 : start < 0 ? length + start : start < length ? start : length;
    return text_slice(parser->arena, value + start,
                      (size_t)(wanted < length - start ? wanted : length - start));
}

/* `/` replaces the first match, `//` all, `/#` a prefix and `/%` a suffix. None takes a pattern. */
static const char *replaced(ExpressionParser *parser, const char *value)
{
    Arena *arena = parser->arena;
    char mode = (char)(*parser->at && strchr("/#%", *parser->at) ? *parser->at++ : '\0');
    const char *old = read_argument(parser, "/}", true);
    parser->failed |= !accept(parser, "/");
    const char *new = read_argument(parser, "/}", false), *at = strstr(value, old);
    parser->expansion->unknown |= strlen(value) * strlen(new) > MOST_ADDED_BYTES;
    if (!at || !*old || parser->expansion->unknown || (mode == '#' && at != value) ||
        (mode == '%' && !text_ends_with(value, old)))
        return value;
    if (mode == '/')
        return text_replace(arena, value, old, new);
    at = mode == '%' ? value + strlen(value) - strlen(old) : at;
    return text_concat(arena, text_slice(arena, value, (size_t)(at - value)), new,
                       at + strlen(old));
}

/* `#` removes the shortest prefix that a pattern matches, and `%` such a suffix; doubled, the
 * longest. */
static const char *trimmed(ExpressionParser *parser, const char *value, const char *sign)
{
    bool longest = accept(parser, sign);
    const char *pattern = read_argument(parser, "}", true);
    size_t length = strlen(value);
    parser->expansion->unknown |= length > LONGEST_TRIMMED;
    char *prefix = text_copy(parser->arena, value);
    for (size_t step = 0; !parser->expansion->unknown && step <= length; step++) {
        size_t cut = longest ? length - step : step;
        if (*sign == '%' && fnmatch(pattern, value + length - cut, 0) == 0)
            return text_slice(parser->arena, value, length - cut);
        prefix[cut] = '\0';
        if (*sign == '#' && fnmatch(pattern, prefix, 0) == 0)
            return value + cut;
        prefix[cut] = value[cut];
    }
    return value;
}

/* ^ and , change the case of the first letter; doubled, of all. */
static const char *recased(ExpressionParser *parser, const char *value, const char *sign)
{
    bool all = accept(parser, sign);
    char *copy = text_copy(parser->arena, value);
    for (char *c = copy; *c && (c == copy || all); c++)
        *c = (char)(*sign == '^' ? toupper((unsigned char)*c) : tolower((unsigned char)*c));
    return copy;
}

/* Flux reads `:?` and `:+` as defaults too. What a default needs counts only where it is used. */
static const char *defaulted(ExpressionParser *parser, const char *value)
{
    Expansion before = *parser->expansion;
    const char *otherwise = read_argument(parser, "}", false);
    if (!*value)
        return otherwise;
    parser->expansion->unknown = before.unknown;
    parser->expansion->undefined = before.undefined;
    return value;
}

static bool accept_default(ExpressionParser *parser)
{
    return accept(parser, "=") || accept(parser, ":=") || accept(parser, ":-") ||
           accept(parser, ":?") || accept(parser, ":+");
}

static const char *operate(ExpressionParser *parser, const char *value)
{
    return accept(parser, ":")   ? substring(parser, value)
           : accept(parser, "/") ? replaced(parser, value)
           : accept(parser, "#") ? trimmed(parser, value, "#")
           : accept(parser, "%") ? trimmed(parser, value, "%")
           : accept(parser, "^") ? recased(parser, value, "^")
           : accept(parser, ",") ? recased(parser, value, ",")
                                 : value;
}

static const char *read_expression(ExpressionParser *parser)
{
    Expansion *expansion = parser->expansion;
    parser->at += strlen("${");
    bool counts = accept(parser, "#");
    const char *name = text_slice(parser->arena, parser->at, name_length(parser->at));
    parser->at += strlen(name);
    parser->failed |= !*name || ++parser->depth > MOST_NESTING;
    if (parser->failed)
        return "";

    Node held = node_of(map_get(&expansion->variables->values, name));
    expansion->unknown |=
        node_exists(held) ? node_has_flag(held, VALUE_UNKNOWN) : expansion->variables->open;
    const char *value = node_spelling(held);
    value = strchr(value, '\n') ? text_replace(parser->arena, value, "\n", "") : value;
    bool has_default = !counts && accept_default(parser);
    if (!node_exists(held) && !has_default && !expansion->variables->open && !expansion->undefined)
        expansion->undefined = name;
    value = counts        ? text_from_int(parser->arena, (int64_t)strlen(value))
            : has_default ? defaulted(parser, value)
                          : operate(parser, value);
    parser->failed |= !accept(parser, "}");
    parser->depth--;
    expansion->unknown |= (expansion->added += strlen(value)) > MOST_ADDED_BYTES;
    return expansion->unknown ? "" : value;
}

const char *expression_expand(Expansion *expansion, const char *text)
{
    *expansion = (Expansion){
        .arena = expansion->arena, .variables = expansion->variables, .added = expansion->added};
    expansion->unknown = expansion->added > MOST_ADDED_BYTES;
    ExpressionParser parser = {.expansion = expansion, .arena = expansion->arena, .at = text};
    Buffer out = buffer_new(expansion->arena);
    while (*parser.at && !expansion->bad && expansion->added <= MOST_ADDED_BYTES) {
        const char *start = parser.at;
        if (text_starts_with(start, "${")) {
            buffer_add(&out, read_expression(&parser));
            expansion->bad = parser.failed ? start : NULL;
        } else {
            size_t length = *start == '$' ? 1 : strcspn(start, "$");
            buffer_add_bytes(&out, start, length);
            parser.at += text_starts_with(start, "$$") ? 2 : length;
        }
    }
    return out.text;
}
