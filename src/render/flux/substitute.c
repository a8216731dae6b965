#include "render/flux/substitute.h"

#include "base/hash.h"
#include "doc/edit.h"
#include "doc/read.h"

#include "doc/scalar.h"
#include <ctype.h>
#include <stdlib.h>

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

static void note_problem(Substitution *substitution, SubstitutionProblemKind kind, Node at,
                         const char *text)
{
    PUSH(substitution->expansion.arena, &substitution->problems,
         (SubstitutionProblem){kind, at, text});
}

/* NULL where the result is not known. `at` is the value that holds `text`, or stands under it. */
static const char *expand(Substitution *substitution, const char *text, Node at)
{
    Expansion *expansion = &substitution->expansion;
    const char *expanded = expression_expand(expansion, text);
    if (expansion->bad)
        note_problem(substitution, SUBSTITUTION_BAD_EXPRESSION, at, expansion->bad);
    else if (expansion->undefined)
        note_problem(substitution, SUBSTITUTION_UNDEFINED, at, expansion->undefined);
    return expansion->bad || expansion->unknown ? NULL : expanded;
}

/* Flux edits the YAML that kustomize writes, which quotes only what needs it. */
static bool is_written_plain(const char *text)
{
    return !strchr("-?:,[]{}#&*!|>'\"%@` ", *text) && !strchr(text, '\n') && !strstr(text, ": ") &&
           !strstr(text, " #") && !text_ends_with(text, " ") && !text_ends_with(text, ":");
}

/* `lead` is what stands before the value in the YAML: a key, or the dash of an item. Most values
 * are a name or an address, which needs no parser. */
static Node read_plain(Arena *arena, const char *lead, const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) ||
           (length && text[length] && strchr("-._/:", text[length])))
        length++;
    Value *word = NEW(arena, Value);
    if (length && !text[length] && text[length - 1] != ':' &&
        scalar_resolve(arena, text, length, word))
        return node_of(word);
    return node_at(read_yaml(arena, text_concat(arena, lead, text, "\n")), 0);
}

static Node substitute_string(Substitution *substitution, Node string, const char *lead)
{
    Arena *arena = substitution->expansion.arena;
    const char *text = expand(substitution, node_text(string), string);
    if (!text)
        return node_flagged(arena, string, VALUE_UNKNOWN);
    Node value = node_from_text(arena, text);
    if (is_written_plain(node_text(string)))
        value = read_plain(arena, lead, text);
    if (!node_exists(value)) {
        note_problem(substitution, SUBSTITUTION_BREAKS_YAML, string, NULL);
        return node_flagged(arena, string, VALUE_UNKNOWN);
    }
    value = node_flagged(arena, value, string.value->flags & (VALUE_SECRET | VALUE_UNKNOWN));
    return node_placed(arena, value, string);
}

static bool has_expression(const char *text)
{
    for (text = strchr(text, '$'); text; text = strchr(text + 1, '$'))
        if (text[1] == '{' || text[1] == '$')
            return true;
    return false;
}

/* A member whose key is unknown is left out, since nothing could be said of it. */
static Node substitute_keys(Substitution *substitution, Node map)
{
    Map members = {0};
    EACH_MEMBER (key, value, map) {
        const char *name = has_expression(key) ? expand(substitution, key, value) : key;
        if (name)
            map_put(substitution->expansion.arena, &members, name, value.value);
    }
    Builder result = builder_new(substitution->expansion.arena, map);
    EACH (entry, members.entries)
        builder_put(&result, entry.key, node_of(entry.value));
    return builder_map(&result);
}

Node substitute(Substitution *substitution, Node node)
{
    Editor children = editor_new(substitution->expansion.arena, node);
    for (size_t i = 0; i < node_count(node); i++) {
        Node child = node_at(node, i);
        if (node_count(child))
            editor_set(&children, i, substitute(substitution, child));
        else if (node_is_string(child) && has_expression(node_text(child)))
            editor_set(
                &children, i,
                substitute_string(substitution, child, node_is_list(node) ? "- " : "value: "));
    }
    Node result = editor_finish(&children);
    EACH_MEMBER (key, value, node)
        if (has_expression(key))
            return substitute_keys(substitution, result);
    return result;
}
