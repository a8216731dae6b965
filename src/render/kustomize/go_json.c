#include "render/kustomize/go_json.h"

#include "base/utf8.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static void write_string(Buffer *out, Bytes text)
{
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    buffer_add_char(out, '"');
    for (size_t offset = 0; offset < text.length;) {
        uint32_t c = utf8_next(text, &offset);
        const char *named = c && c <= '\\' ? strchr(special, (int)c) : NULL;
        if (named)
            buffer_add_bytes(out, (const char[]){'\\', letters[named - special]}, 2);
        else if (c < ' ' || c == '<' || c == '>' || c == '&' || c == LINE_SEPARATOR ||
                 c == PARAGRAPH_SEPARATOR)
            buffer_format(out, "\\u%04x", c);
        else
            utf8_add(out, c);
    }
    buffer_add_char(out, '"');
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->key, ((const Member *)b)->key);
}

static void write_node(Buffer *out, Node node, bool indented, size_t depth);

static void start_line(Buffer *out, bool indented, size_t depth)
{
    if (indented) {
        buffer_add_char(out, '\n');
        buffer_repeat(out, ' ', 2 * depth);
    }
}

static void write_children(Buffer *out, Node node, bool indented, size_t depth)
{
    VECTOR(Member) children = {0};
    EACH_ITEM (item, node)
        PUSH(out->arena, &children, (Member){NULL, item.value});
    EACH_MEMBER (key, value, node)
        PUSH(out->arena, &children, (Member){key, value.value});
    if (node_is_map(node))
        SORT(out->arena, children, compare_members);
    EACH (child, children) {
        buffer_add(out, child_at.index ? "," : "");
        start_line(out, indented, depth + 1);
        if (child.key) {
            write_string(out, (Bytes){child.key, strlen(child.key)});
            buffer_add(out, indented ? ": " : ":");
        }
        write_node(out, node_of(child.value), indented, depth + 1);
    }
    start_line(out, indented && children.count, depth);
}

static void write_node(Buffer *out, Node node, bool indented, size_t depth)
{
    if (node_is_string(node)) {
        write_string(out, node_bytes(node));
    } else if (node_type(node) < NODE_LIST) {
        buffer_add(out, node_is_set(node) ? node_text(node) : "null");
    } else {
        buffer_add_char(out, node_is_map(node) ? '{' : '[');
        write_children(out, node, indented, depth);
        buffer_add_char(out, node_is_map(node) ? '}' : ']');
    }
}

const char *go_json_write(Arena *arena, Node node, bool indented)
{
    Buffer out = buffer_new(arena);
    write_node(&out, node, indented, 0);
    return out.text;
}
