#include "render/flux/substitute.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "doc/edit.h"
#include "doc/read.h"

#include <ctype.h>
#include <stdlib.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

enum { MOST_ADDED_BYTES = 64 << 20, MOST_NESTING = 16 };

void variables_define(Arena *arena, Variables *variables, Node map, bool secret)
{
    Node unknown = node_flagged(arena, node_from_text(arena, ""), VALUE_UNKNOWN);
    EACH_MEMBER (name, value, map)
        map_put(arena, &variables->values, name, secret ? unknown.value : value.value);
}

uint64_t variables_digest(const Variables *variables)
{
    uint64_t digest = variables->open;
    EACH (entry, variables->values.entries) {
        Node value = node_of(entry.value);
        digest = hash_number(hash_text(digest, entry.key), node_hash(value));
        digest = hash_number(digest, node_has_flag(value, VALUE_UNKNOWN));
    }
    return digest;
}

static const char *expand(Substitution *substitution, const char *text, size_t depth);

static const char *substring(Arena *arena, const char *value, const char *bounds)
{
    char *rest;
    size_t length = strlen(value), start = strtoul(bounds, &rest, 10);
    size_t wanted = *rest == ':' ? strtoul(rest + 1, &rest, 10) : length;
    if (*rest)
        return NULL;
    start = start < length ? start : length;
    return text_slice(arena, value + start, wanted < length - start ? wanted : length - start);
}

/* "/old/new" replaces the first, "//old/new" all. */
static const char *replaced(Arena *arena, const char *value, const char *operation)
{
    bool all = operation[1] == '/';
    Strings parts = text_split(arena, operation + 1 + all, '/');
    if (parts.count != 2 || !*parts.items[0] || strpbrk(operation, "#%$\\") ||
        strlen(value) * strlen(parts.items[1]) > MOST_ADDED_BYTES)
        return NULL;
    const char *at = strstr(value, parts.items[0]);
    if (all || !at)
        return text_replace(arena, value, parts.items[0], parts.items[1]);
    return text_concat(arena, text_slice(arena, value, (size_t)(at - value)), parts.items[1],
                       at + strlen(parts.items[0]));
}

/* ^ and , change the case of the first letter; doubled, of all. */
static const char *recased(Arena *arena, const char *value, const char *operation)
{
    char *copy = text_copy(arena, value);
    for (char *c = copy; *c && (c == copy || operation[1]); c++)
        *c = (char)(*operation == '^' ? toupper((unsigned char)*c) : tolower((unsigned char)*c));
    return copy;
}

/* What stands between the braces. NULL where the value is unknown, or the form not modelled. */
static const char *evaluate(Substitution *substitution, const char *expression, size_t depth)
{
    Arena *arena = substitution->arena;
    const char *operation = expression + strspn(expression, NAME_CHARACTERS);
    const char *name = text_slice(arena, expression, (size_t)(operation - expression));
    Node held = node_of(map_get(&substitution->variables->values, name));
    if (!*name || node_has_flag(held, VALUE_UNKNOWN) ||
        (!node_exists(held) && substitution->variables->open))
        return NULL;
    const char *value = text_replace(arena, node_spelling(held), "\n", "");
    if (!*operation)
        return value;
    if (*operation == '=' || text_starts_with(operation, ":=") || text_starts_with(operation, ":-"))
        return *value ? value
                      : expand(substitution, operation + 1 + (*operation == ':'), depth + 1);
    if (*operation == ':' && isdigit((unsigned char)operation[1]))
        return substring(arena, value, operation + 1);
    if (*operation == '/')
        return replaced(arena, value, operation);
    return TEXT_IS_ONE_OF(operation, "^", "^^", ",", ",,") ? recased(arena, value, operation)
                                                           : NULL;
}

/* The brace that closes an expression, or NULL. */
static const char *closing_brace(const char *expression)
{
    size_t open = 1;
    for (const char *c = expression; *c; c++) {
        open += c[0] == '$' && c[1] == '{';
        if (*c == '}' && !--open)
            return c;
    }
    return NULL;
}

static const char *expand(Substitution *substitution, const char *text, size_t depth)
{
    Buffer out = buffer_new(substitution->arena);
    while (*text) {
        if (!text_starts_with(text, "${")) {
            buffer_add_char(&out, *text);
            text += text_starts_with(text, "$$") ? 2 : 1;
            continue;
        }
        const char *start = text + 2, *end = closing_brace(start);
        if (!end || depth > MOST_NESTING || substitution->added > MOST_ADDED_BYTES)
            return NULL;
        const char *value = evaluate(
            substitution, text_slice(substitution->arena, start, (size_t)(end - start)), depth);
        if (!value)
            return NULL;
        substitution->added += strlen(value);
        buffer_add(&out, value);
        text = end + 1;
    }
    return out.text;
}

/* Flux edits the YAML that kustomize writes, which quotes only what needs it. */
static bool is_written_plain(const char *text)
{
    return !strchr("-?:,[]{}#&*!|>'\"%@` ", *text) && !strchr(text, '\n') && !strstr(text, ": ") &&
           !strstr(text, " #") && !text_ends_with(text, " ") && !text_ends_with(text, ":");
}

static Node substitute_string(Substitution *substitution, Node string)
{
    Arena *arena = substitution->arena;
    const char *text = expand(substitution, node_text(string), 0);
    if (!text)
        return node_flagged(arena, string, VALUE_UNKNOWN);
    Node value = NO_NODE;
    if (is_written_plain(node_text(string)))
        value = node_member(read_yaml(arena, text_concat(arena, "value: ", text, "")), "value");
    value = node_exists(value) ? value : node_from_text(arena, text);
    value = node_flagged(arena, value, string.value->flags & (VALUE_SECRET | VALUE_UNKNOWN));
    return node_placed(arena, value, string);
}

static bool has_expression(const char *text)
{
    return strstr(text, "${") || strstr(text, "$$");
}

/* A member whose key is unknown is left out, since nothing could be said of it. */
static Node substitute_keys(Substitution *substitution, Node map)
{
    Map members = {0};
    EACH_MEMBER (key, value, map) {
        const char *name = has_expression(key) ? expand(substitution, key, 0) : key;
        if (name)
            map_put(substitution->arena, &members, name, value.value);
    }
    Builder result = builder_new(substitution->arena, map);
    EACH (entry, members.entries)
        builder_put(&result, entry.key, node_of(entry.value));
    return builder_map(&result);
}

Node substitute(Substitution *substitution, Node node)
{
    if (node_is_string(node) && has_expression(node_text(node)))
        return substitute_string(substitution, node);
    Editor children = editor_new(substitution->arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&children, i, substitute(substitution, node_at(node, i)));
    Node result = editor_finish(&children);
    EACH_MEMBER (key, value, node)
        if (has_expression(key))
            return substitute_keys(substitution, result);
    return result;
}
