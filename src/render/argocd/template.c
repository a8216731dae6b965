#include "render/argocd/template.h"

#include "base/buffer.h"
#include "doc/edit.h"
#include "doc/pointer.h"

enum { MOST_FILLED_BYTES = 1 << 20 };

static void flatten(Builder *flat, const char *name, Node value)
{
    Arena *arena = flat->arena;
    if (node_is_scalar(value))
        builder_put(flat, name, value);
    bool is_path = node_has(value, "/segments");
    EACH_ITEM (segment, node_member(value, "segments"))
        builder_put(flat, text_format(arena, "%s[%zu]", name, segment_at.index), segment);
    EACH_MEMBER (key, member, value) {
        bool is_itself = is_path && text_equal(key, "path");
        flatten(flat, is_itself ? name : text_concat(arena, name, *name ? "." : "", key), member);
    }
}

Node template_flatten(Arena *arena, Node parameters)
{
    Builder flat = builder_new(arena, NO_NODE);
    flatten(&flat, "", parameters);
    return builder_map(&flat);
}

static Node go_field(Arena *arena, Node parameters, const char *chain)
{
    if (*chain != '.')
        return NO_NODE;
    EACH (key, text_split(arena, chain + 1, '.'))
        parameters = node_member(parameters, key);
    return parameters;
}

static Node go_value(Arena *arena, Node parameters, const char *expression)
{
    Strings words = text_split(arena, expression, ' ');
    if (words.count == 3 && text_equal(words.items[0], "index"))
        return node_at(go_field(arena, parameters, words.items[1]), pointer_index(words.items[2]));
    return words.count == 1 ? go_field(arena, parameters, expression) : NO_NODE;
}

static Node fill_string(Arena *arena, Node string, Node parameters, bool is_go)
{
    Buffer out = buffer_new(arena);
    const char *text = node_text(string);
    Node place = string;
    for (const char *open, *close; (open = strstr(text, "{{")) && (close = strstr(open, "}}"));) {
        const char *expression =
            text_trim(arena, text_slice(arena, open + 2, (size_t)(close - open - 2)));
        Node value =
            is_go ? go_value(arena, parameters, expression) : node_member(parameters, expression);
        if (!node_is_scalar(value) || out.length > MOST_FILLED_BYTES)
            return NO_NODE;
        if (open == node_text(string) && !close[2] && value.value->origin)
            place = value;
        buffer_add_bytes(&out, text, (size_t)(open - text));
        buffer_add(&out, node_text(value));
        text = close + 2;
    }
    buffer_add(&out, text);
    return node_placed(arena, node_from_text(arena, out.text), place);
}

static Node fill(Arena *arena, Node node, Node parameters, bool is_go)
{
    if (strstr(node_text(node), "{{"))
        return fill_string(arena, node, parameters, is_go);
    Editor filled = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++) {
        Node child = fill(arena, node_at(node, i), parameters, is_go);
        if (!node_exists(child))
            return NO_NODE;
        editor_set(&filled, i, child);
    }
    return editor_finish(&filled);
}

Node template_fill(Arena *arena, Node template, Node parameters, bool is_go)
{
    return fill(arena, template, is_go ? parameters : template_flatten(arena, parameters), is_go);
}
