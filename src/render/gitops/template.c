#include "render/gitops/template.h"

#include "base/buffer.h"
#include "base/map.h"
#include "doc/edit.h"

enum { MOST_FILLED_BYTES = 1 << 20 };

typedef struct {
    Arena *arena;
    const char *opening;
    Node data;
    GoTemplateRun *run; /* NULL for plain templates */
    Node (*finish)(Arena *arena, Node template, Node filled);
} Filling;

static Node fill_plain_string(const Filling *filling, Node string)
{
    Arena *arena = filling->arena;
    Buffer out = buffer_new(arena);
    const char *text = node_text(string);
    Node place = string;
    for (const char *open, *close; out.length < MOST_FILLED_BYTES && (open = strstr(text, "{{")) &&
                                   (close = strstr(open, "}}"));
         text = close + 2) {
        Node value =
            node_member(filling->data,
                        text_trim(arena, text_slice(arena, open + 2, (size_t)(close - open - 2))));
        if (open == node_text(string) && !close[2] && value.value && value.value->origin)
            place = value;
        buffer_add_bytes(&out, text, (size_t)((node_exists(value) ? open : close + 2) - text));
        buffer_add(&out, node_text(value));
    }
    buffer_add(&out, text);
    return node_placed(
        arena,
        node_flagged(arena, node_from_text(arena, out.text), string.value->flags & VALUE_SECRET),
        place);
}

static Node fill_string(const Filling *filling, Node string)
{
    if (!strstr(node_text(string), filling->opening))
        return string;
    return filling->run ? gotemplate_render(filling->run, string, filling->data)
                        : fill_plain_string(filling, string);
}

static Node fill(const Filling *filling, Node node)
{
    Arena *arena = filling->arena;
    if (node_is_string(node)) {
        Node filled = fill_string(filling, node);
        return filling->finish && node_exists(filled) ? filling->finish(arena, node, filled)
                                                      : filled;
    }
    Editor children = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++) {
        Node child = fill(filling, node_at(node, i));
        if (!node_exists(child))
            return NO_NODE;
        editor_set(&children, i, child);
    }
    node = editor_finish(&children);
    EACH_MEMBER (key, value, node) {
        if (!strstr(key, filling->opening))
            continue;
        Node name = fill_string(filling, node_from_text(arena, key));
        if (!node_exists(name))
            return NO_NODE;
        node = node_put(arena, node_put(arena, node, key, NO_NODE), node_text(name), value);
    }
    return node;
}

bool template_has_actions(Node document)
{
    EACH_MEMBER (key, value, document)
        if (strstr(key, "{{") || template_has_actions(value))
            return true;
    EACH_ITEM (item, document)
        if (template_has_actions(item))
            return true;
    return strstr(node_text(document), "{{") != NULL;
}

Node template_fill_go(GoTemplateRun *run, Node document, Node data,
                      Node (*finish)(Arena *arena, Node template, Node filled))
{
    run->problem = GOTEMPLATE_FINE;
    return fill(&(Filling){run->arena, run->left ? run->left : "{{", data, run, finish}, document);
}

Node template_fill_plain(Arena *arena, Node document, Node parameters)
{
    return fill(&(Filling){.arena = arena, .opening = "{{", .data = parameters}, document);
}

static void flatten(Arena *arena, Map *flat, const char *name, Node value)
{
    if (node_is_scalar(value))
        map_put(arena, flat, name,
                (node_is_string(value)
                     ? value
                     : node_placed(arena, node_from_text(arena, node_text(value)), value))
                    .value);
    const char *dot = *name ? "." : "";
    EACH_ITEM (item, value)
        flatten(arena, flat,
                text_concat(arena, name, dot, text_from_int(arena, (int64_t)item_at.index)), item);
    EACH_MEMBER (key, member, value)
        flatten(arena, flat, *name ? text_concat(arena, name, dot, key) : key, member);
}

Node template_flatten(Arena *arena, const char *name, Node parameters)
{
    Map flat = {0};
    flatten(arena, &flat, name, parameters);
    Builder result = builder_new(arena, NO_NODE);
    EACH (entry, flat.entries)
        builder_put(&result, entry.key, node_of(entry.value));
    return builder_map(&result);
}
