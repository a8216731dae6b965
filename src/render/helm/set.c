#include "doc/edit.h"
#include "render/helm/release.h"

#include "base/buffer.h"
#include <stdlib.h>

enum { MOST_INDEX = 1024 };

static Node set_below(Arena *arena, Node values, const char *name, Node value, size_t depth)
{
    if (!*name || depth > READ_MAX_DEPTH)
        return value;
    if (*name == '[') {
        char *end;
        size_t index = strtoul(name + 1, &end, 10);
        if (*end != ']' || index > MOST_INDEX)
            return values;
        Builder list = builder_new(arena, values);
        for (size_t i = 0; i <= index || (node_is_list(values) && i < node_count(values)); i++) {
            Node item = node_is_list(values) ? node_at(values, i) : NO_NODE;
            item = i == index ? set_below(arena, item, end + 1 + (end[1] == '.'), value, depth + 1)
                              : item;
            builder_add(&list, node_exists(item) ? item : node_null());
        }
        return builder_list(&list);
    }
    Buffer key = buffer_new(arena);
    for (; *name && *name != '.' && *name != '['; name++)
        buffer_add_char(&key, *(name += *name == '\\' && name[1]));
    values = node_is_map(values) ? values : node_empty_map();
    return node_put(
        arena, values, key.text,
        set_below(arena, node_member(values, key.text), name + (*name == '.'), value, depth + 1));
}

Node values_set(Arena *arena, Node values, const char *name, Node value)
{
    return *name && *name != '[' ? set_below(arena, values, name, value, 0) : values;
}

static Node typed(Arena *arena, const char *text)
{
    const char *lower = text_lower(arena, text);
    int64_t number;
    if (TEXT_IS_ONE_OF(lower, "true", "false", "null"))
        return *lower == 'n' ? node_null() : node_from_bool(*lower == 't');
    bool is_number = text_to_int(text, &number) && (*text != '0' || !text[1]);
    return is_number ? node_from_int(arena, number) : node_from_text(arena, text);
}

Node values_typed(Arena *arena, Node text)
{
    const char *written = node_text(text);
    Node value = typed(arena, written);
    if (*written == '{' && text_ends_with(written, "}")) {
        Builder list = builder_new(arena, text);
        EACH (item, text_split(arena, text_slice(arena, written + 1, strlen(written) - 2), ','))
            builder_add(&list, typed(arena, item));
        value = builder_list(&list);
    }
    return node_placed(
        arena,
        node_has_flag(text, VALUE_UNKNOWN) ? node_flagged(arena, value, VALUE_UNKNOWN) : value,
        text);
}

Node values_placed_at_text(Arena *arena, Node values, Node text)
{
    Editor children = editor_new(arena, values);
    for (size_t i = 0; i < node_count(values); i++)
        editor_set(&children, i, values_placed_at_text(arena, node_at(values, i), text));
    values = editor_finish(&children);
    if (node_has_flag(text, VALUE_UNKNOWN) && strstr(node_text(values), "${"))
        values = node_flagged(arena, values, VALUE_UNKNOWN);
    return node_exists(values) ? node_placed(arena, values, text) : values;
}
