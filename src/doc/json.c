#include "doc/json.h"

#include "base/buffer.h"
#include "base/utf8.h"
#include "doc/edit.h"
#include "doc/read.h"

enum { LONGEST_SHOWN = 120, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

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
    /* Schemas write the largest int64 as Go rounds it, which is beyond jansson's integers. */
    if (!json && json_error_code(&error) == json_error_numeric_overflow)
        json = json_loadb(text.data, text.length, flags | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL,
                          &error);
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
        bytes = utf8_sanitize(arena, bytes);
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

typedef struct {
    Buffer out;
    unsigned flags;
} JsonWriter;

static bool is_escaped(uint32_t c, unsigned flags)
{
    if (c < ' ' || c == '"' || c == '\\')
        return true;
    return flags & WRITE_GO_ESCAPES &&
           (c == '<' || c == '>' || c == '&' || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR);
}

static void write_escape(Buffer *out, uint32_t c)
{
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *named = c && c <= '\\' ? strchr(special, (int)c) : NULL;
    if (named)
        buffer_add_bytes(out, (const char[]){'\\', letters[named - special]}, 2);
    else
        buffer_format(out, "\\u%04x", c);
}

static void write_string(JsonWriter *writer, Bytes text)
{
    Buffer *out = &writer->out;
    size_t written = 0;
    buffer_add_char(out, '"');
    for (size_t start = 0, end = 0; start < text.length; start = end) {
        uint32_t c = utf8_next(text, &end);
        bool is_bad_byte = c == UTF8_REPLACEMENT && end == start + 1;
        if (!is_bad_byte && !is_escaped(c, writer->flags))
            continue;
        buffer_add_bytes(out, text.data + written, start - written);
        written = end;
        if (is_bad_byte && !(writer->flags & WRITE_GO_ESCAPES))
            utf8_add(out, c);
        else
            write_escape(out, c);
    }
    buffer_add_bytes(out, text.data + written, text.length - written);
    buffer_add_char(out, '"');
}

static void start_line(JsonWriter *writer, size_t depth)
{
    if (writer->flags & WRITE_INDENTED) {
        buffer_add_char(&writer->out, '\n');
        buffer_repeat(&writer->out, ' ', 2 * depth);
    }
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->key, ((const Member *)b)->key);
}

static const Member *members_in_order(JsonWriter *writer, Node map)
{
    if (!(writer->flags & WRITE_SORTED))
        return map.value->members;
    VECTOR(Member) sorted = {0};
    EACH_MEMBER (key, value, map)
        PUSH(writer->out.arena, &sorted, (Member){key, value.value});
    SORT(writer->out.arena, sorted, compare_members);
    return sorted.items;
}

static void write_node(JsonWriter *writer, Node node, size_t depth);

static void write_children(JsonWriter *writer, Node node, size_t depth)
{
    const Member *members = node_is_map(node) ? members_in_order(writer, node) : NULL;
    for (size_t i = 0; i < node_count(node); i++) {
        if (i)
            buffer_add_char(&writer->out, ',');
        start_line(writer, depth + 1);
        if (members) {
            write_string(writer, (Bytes){members[i].key, strlen(members[i].key)});
            buffer_add(&writer->out, writer->flags & WRITE_INDENTED ? ": " : ":");
        }
        write_node(writer, members ? node_of(members[i].value) : node_at(node, i), depth + 1);
    }
    if (node_count(node))
        start_line(writer, depth);
}

static void write_node(JsonWriter *writer, Node node, size_t depth)
{
    if (node_has_flag(node, VALUE_SECRET) && !(writer->flags & WRITE_SECRETS)) {
        buffer_add(&writer->out, "\"" HIDDEN_SECRET "\"");
    } else if (node_is_string(node)) {
        write_string(writer, node_bytes(node));
    } else if (node_type(node) < NODE_LIST) {
        buffer_add(&writer->out, node_is_set(node) ? node_text(node) : "null");
    } else {
        buffer_add_char(&writer->out, node_is_map(node) ? '{' : '[');
        write_children(writer, node, depth);
        buffer_add_char(&writer->out, node_is_map(node) ? '}' : ']');
    }
}

char *json_write(Arena *arena, Node node, unsigned flags)
{
    JsonWriter writer = {buffer_new(arena), flags};
    write_node(&writer, node, 0);
    return writer.out.text;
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
