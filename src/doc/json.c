#include "doc/json.h"

#include "base/buffer.h"
#include "base/utf8.h"
#include "doc/edit.h"
#include "doc/read.h"

enum { LONGEST_SHOWN = 120 };

static Node convert(Arena *arena, json_t *json, int depth)
{
    if (depth > READ_MAX_DEPTH)
        return NO_NODE;
    Builder children = builder_new(arena, NO_NODE);
    const char *key;
    json_t *child;
    size_t index;
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        json_object_foreach (json, key, child)
            builder_put(&children, text_copy(arena, key), convert(arena, child, depth + 1));
        return children.members.count == json_object_size(json) ? builder_map(&children) : NO_NODE;
    case JSON_ARRAY:
        json_array_foreach (json, index, child)
            builder_add(&children, convert(arena, child, depth + 1));
        return children.members.count == json_array_size(json) ? builder_list(&children) : NO_NODE;
    case JSON_STRING:
        return node_from_bytes(arena, (Bytes){json_string_value(json), json_string_length(json)});
    case JSON_INTEGER:
        return node_from_int(arena, json_integer_value(json));
    case JSON_REAL:
        return node_from_float(arena, json_real_value(json));
    case JSON_NULL:
        return node_null();
    default:
        return node_from_bool(json_is_true(json));
    }
}

static Node load(Arena *arena, Bytes text, size_t flags, size_t *used)
{
    json_error_t error;
    json_t *json = json_loadb(text.data, text.length, flags | JSON_ALLOW_NUL, &error);
    Node node = json ? convert(arena, json, 0) : NO_NODE;
    json_decref(json);
    *used = (size_t)error.position;
    return node;
}

Node json_read(Arena *arena, const char *text)
{
    size_t used;
    return load(arena, (Bytes){text, strlen(text)}, JSON_DECODE_ANY, &used);
}

Nodes json_read_stream(Arena *arena, Bytes text, Location start)
{
    Nodes roots = {0};
    Value place = {.origin = start.origin, .line = start.line, .column = 1, .width = 1};
    for (size_t at = 0, used = 0, counted = 0; at < text.length; at += used) {
        used = 1;
        if (text.data[at] && strchr(" \t\r\n", text.data[at]))
            continue;
        for (; counted < at; counted++)
            place.line += text.data[counted] == '\n';
        Node root =
            load(arena, (Bytes){text.data + at, text.length - at}, JSON_DISABLE_EOF_CHECK, &used);
        if (!node_exists(root))
            return (Nodes){0};
        PUSH(arena, &roots, node_placed(arena, root, node_of(&place)));
    }
    return roots;
}

json_t *json_from_bytes(Bytes bytes)
{
    json_t *json = json_stringn(bytes.data, bytes.length);
    if (!json) {
        Arena *arena = arena_new();
        bytes = utf8_mend(arena, bytes);
        json = json_stringn(bytes.data, bytes.length);
        arena_free(arena);
    }
    return json;
}

json_t *json_from_node(Node node, unsigned flags)
{
    if (node_has_flag(node, VALUE_SECRET) && !(flags & WRITE_SECRETS))
        return json_string(HIDDEN_SECRET);
    json_t *json;
    switch (node_type(node)) {
    case NODE_MAP:
        json = json_object();
        EACH_MEMBER (key, value, node) {
            json_t *name = json_from_bytes((Bytes){key, strlen(key)});
            json_object_set_new_nocheck(json, json_string_value(name),
                                        json_from_node(value, flags));
            json_decref(name);
        }
        return json;
    case NODE_LIST:
        json = json_array();
        EACH_ITEM (item, node)
            json_array_append_new(json, json_from_node(item, flags));
        return json;
    case NODE_STRING:
        return json_from_bytes(node_bytes(node));
    case NODE_INT:
        return json_integer(node_int(node, 0));
    case NODE_FLOAT:
        return json_real(node_float(node, 0));
    case NODE_BOOL:
        return json_boolean(node_is_true(node));
    default:
        return json_null();
    }
}

static int append(const char *bytes, size_t length, void *buffer)
{
    buffer_add_bytes(buffer, bytes, length);
    return 0;
}

char *json_write(Arena *arena, Node node, unsigned flags)
{
    Buffer out = buffer_new(arena);
    json_t *json = json_from_node(node, flags);
    /* With jansson's 17 digits, 0.1 would come out as 0.10000000000000001. */
    size_t format = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    json_dump_callback(json, append, &out, format | (flags & WRITE_SORTED ? JSON_SORT_KEYS : 0));
    json_decref(json);
    return out.text;
}

const char *node_show(Arena *arena, Node node)
{
    if (!node_exists(node))
        return "unset";
    const char *text = json_write(arena, node, 0);
    if (strlen(text) <= LONGEST_SHOWN)
        return text;
    int length = LONGEST_SHOWN;
    while ((text[length] & 0xC0) == 0x80)
        length--;
    return text_format(arena, "%.*s...", length, text);
}
