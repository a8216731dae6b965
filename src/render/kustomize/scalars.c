#include "render/kustomize/scalars.h"

#include "base/buffer.h"
#include "doc/edit.h"
#include "doc/scalar.h"

#include <ctype.h>

enum { CARRIED_FLAGS = VALUE_SECRET | VALUE_UNKNOWN };

Node scalar_like(Arena *arena, Node like, const char *text)
{
    Value *value =
        like.nearest ? arena_copy(arena, like.nearest, sizeof(Value)) : NEW(arena, Value);
    value->text = text;
    value->length = (uint32_t)strlen(text);
    value->type = NODE_STRING;
    value->flags = like.value ? like.value->flags & (CARRIED_FLAGS | VALUE_QUOTED) : 0;
    return node_of(value);
}

Node scalar_unknown(Arena *arena, Node place)
{
    return node_with_flag(arena, scalar_like(arena, place, ""), VALUE_UNKNOWN);
}

Node scalar_as_string(Arena *arena, Node scalar)
{
    if (node_is_string(scalar) && !node_has_flag(scalar, VALUE_SPELLED))
        return scalar;
    return scalar_like(arena, scalar, node_spelling(scalar));
}

Node scalars_as_strings(Arena *arena, Node map)
{
    Editor strings = editor_new(arena, map);
    EACH_MEMBER (key, value, map)
        editor_set(&strings, value_at.index, scalar_as_string(arena, value));
    return editor_finish(&strings);
}

Node scalar_unquoted(Arena *arena, Node string)
{
    Value *value = arena_copy(arena, string.value, sizeof(Value));
    value->flags &= CARRIED_FLAGS;
    bool resolved = scalar_resolve(arena, node_text(string), string.value->length, value);
    return resolved ? node_child(string, value) : string;
}

static bool is_date(Bytes text)
{
    static const char form[] = "0000-00-00";
    if (text.length != strlen(form))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (form[i] == '-' ? text.data[i] != '-' : !isdigit((unsigned char)text.data[i]))
            return false;
    return strncmp(text.data + 5, "01", 2) >= 0 && strncmp(text.data + 5, "12", 2) <= 0 &&
           strcmp(text.data + 8, "01") >= 0 && strcmp(text.data + 8, "31") <= 0;
}

/* Keeps the date as its spelling, which annotations and replacements go by. */
static Node midnight_of(Arena *arena, Node date)
{
    char *both = text_format(arena, "%sT00:00:00Z %s", node_text(date), node_text(date));
    *strchr(both, ' ') = '\0';
    Value *time = arena_copy(arena, scalar_like(arena, date, both).value, sizeof(Value));
    time->flags |= VALUE_SPELLED;
    return node_of(time);
}

/* kustomize writes a folded block anew, and then gains a break before each more indented part. */
static Node refolded(Arena *arena, Node block)
{
    const char *text = node_text(block);
    if (strstr(text, " \n") || text_ends_with(text, " ") ||
        isblank((unsigned char)text[strspn(text, "\n")]))
        return block;
    Buffer out = buffer_new(arena);
    while (*text) {
        size_t line = strcspn(text, "\n"), length = line + strspn(text + line, "\n");
        buffer_add_bytes(&out, text, length);
        if (line && !isblank((unsigned char)*text) && isblank((unsigned char)text[length]))
            buffer_add_char(&out, '\n');
        text += length;
    }
    return scalar_like(arena, block, out.text);
}

Node scalars_reread(Arena *arena, Node node)
{
    if (node_has_flag(node, VALUE_FOLDED))
        return refolded(arena, node);
    if (node_type(node) == NODE_BOOL && !strchr("tTfF", *node_spelling(node)))
        return scalar_as_string(arena, node);
    if (node_is_string(node) && !node_has_flag(node, VALUE_QUOTED) && is_date(node_bytes(node)))
        return midnight_of(arena, node);
    Editor reread = editor_new(arena, node);
    EACH_ITEM (item, node)
        editor_set(&reread, item_at.index, scalars_reread(arena, item));
    EACH_MEMBER (key, value, node) {
        editor_rename(&reread, value_at.index, scalar_key_spelling(key));
        editor_set(&reread, value_at.index, scalars_reread(arena, value));
    }
    return editor_finish(&reread);
}

Node scalars_unspelled(Arena *arena, Node node)
{
    if (node_has_flag(node, VALUE_SPELLED)) {
        Value *value = arena_copy(arena, node.value, sizeof(Value));
        value->flags &= (uint8_t)~VALUE_SPELLED;
        return node_child(node, value);
    }
    Editor unspelled = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&unspelled, i, scalars_unspelled(arena, node_at(node, i)));
    return editor_finish(&unspelled);
}
