/* Sprig's functions for types, integers and encodings, and the hosts' for YAML. */
#include "base/base64.h"
#include "base/sha256.h"
#include "doc/read.h"
#include "doc/write.h"
#include "expr/gotemplate/function.h"

static Node to_string(const TemplateCall *call)
{
    return node_from_text(call->arena, call_printed(call, call->args[0]));
}

/* Sprig takes what is no number for 0. */
static int64_t integer_of(Node value)
{
    int64_t number;
    if (text_to_int(node_text(value), &number))
        return number;
    double real = node_float(value, node_is_true(value));
    return real > -1e18 && real < 1e18 ? (int64_t)real : 0;
}

static Node to_integer(const TemplateCall *call)
{
    return node_from_int(call->arena, integer_of(call->args[0]));
}

/* Sums and products wrap around, as Go's do. */
static Node arithmetic(const TemplateCall *call)
{
    int64_t result = integer_of(call->args[0]);
    if (call_is(call, "add1"))
        result = (int64_t)((uint64_t)result + 1);
    for (size_t i = 1; i < call->count; i++) {
        int64_t next = integer_of(call->args[i]);
        if (call_is(call, "add"))
            result = (int64_t)((uint64_t)result + (uint64_t)next);
        else if (call_is(call, "sub"))
            result = (int64_t)((uint64_t)result - (uint64_t)next);
        else if (call_is(call, "mul"))
            result = (int64_t)((uint64_t)result * (uint64_t)next);
        else if (call_is(call, "max") || call_is(call, "min"))
            result = (next > result) == call_is(call, "max") ? next : result;
        else if (!next || (next == -1 && result == INT64_MIN))
            return gotemplate_reject(call, "divides by zero, or overflows");
        else
            result = call_is(call, "div") ? result / next : result % next;
    }
    return node_from_int(call->arena, result);
}

/* kindOf and kindIs. */
static Node kind(const TemplateCall *call)
{
    static const char *const kinds[] = {
        [NODE_ABSENT] = "invalid", [NODE_NULL] = "invalid",  [NODE_BOOL] = "bool",
        [NODE_INT] = "int",        [NODE_FLOAT] = "float64", [NODE_STRING] = "string",
        [NODE_LIST] = "slice",     [NODE_MAP] = "map"};
    Node value = call->args[call->count - 1];
    bool is_float = gotemplate_is_float(call->state->run->host, value);
    const char *name = kinds[is_float ? NODE_FLOAT : node_type(value)];
    return call->count == 1 ? node_from_text(call->arena, name)
                            : node_from_bool(node_is(call->args[0], name));
}

static Node to_json(const TemplateCall *call)
{
    unsigned flags = WRITE_SECRETS | (call_is(call, "toRawJson") ? WRITE_SORTED : WRITE_AS_GO) |
                     (call_is(call, "toPrettyJson") ? WRITE_INDENTED : 0);
    return node_from_text(call->arena, json_write(call->arena, call->args[0], flags));
}

static Node from_json(const TemplateCall *call)
{
    return gotemplate_copy(call->arena, json_read(call->arena, call_text(call, 0)));
}

static Node with_sorted_keys(Arena *arena, Node value)
{
    Builder sorted = builder_new(arena, NO_NODE);
    EACH (key, gotemplate_sorted_keys(arena, value))
        builder_put(&sorted, key, with_sorted_keys(arena, node_member(value, key)));
    EACH_ITEM (item, value)
        builder_add(&sorted, with_sorted_keys(arena, item));
    return node_is_map(value)    ? builder_map(&sorted)
           : node_is_list(value) ? builder_list(&sorted)
                                 : value;
}

/* The same data as Go would write, though long lines are not folded. */
static Node to_yaml(const TemplateCall *call)
{
    Buffer out = buffer_new(call->arena);
    yaml_write(&out, with_sorted_keys(call->arena, call->args[0]), WRITE_SECRETS);
    if (text_ends_with(out.text, "\n...\n"))
        buffer_truncate(&out, out.length - strlen("...\n"));
    buffer_truncate(&out, out.length - text_ends_with(out.text, "\n"));
    return node_from_text(call->arena, out.text);
}

/* fromYaml and fromYamlArray. */
static Node from_yaml(const TemplateCall *call)
{
    Node empty = call_is(call, "fromYaml") ? node_empty_map() : node_empty_list();
    if (!gotemplate_reserve(call, node_bytes(call->args[0]).length + 64, 16))
        return NO_NODE;
    Documents documents = read_documents(call->arena, NULL, node_bytes(call->args[0]));
    Node value = documents.count ? documents.items[0].root : empty;
    value = node_type(value) == NODE_NULL ? empty : value;
    if (node_type(value) != node_type(empty))
        return gotemplate_reject(call, text_format(call->arena, "gets text that is not %s in YAML",
                                                   node_type_name(empty)));
    return gotemplate_use(call->state, value, true) ? gotemplate_copy(call->arena, value) : NO_NODE;
}

static Node base64_encoded(const TemplateCall *call)
{
    return node_from_text(call->arena, base64_encode(call->arena, node_bytes(call->args[0])));
}

static Node base64_decoded(const TemplateCall *call)
{
    Bytes bytes = base64_decode(call->arena, call_text(call, 0));
    if (!bytes.data || strlen(bytes.data) != bytes.length)
        return gotemplate_decline(call, "on what is not text in base64");
    return node_from_bytes(call->arena, bytes);
}

static Node sha256(const TemplateCall *call)
{
    return node_from_text(call->arena, sha256_hex(call->arena, node_bytes(call->args[0])));
}

const TemplateFunction gotemplate_conversion_functions[] = {
    {"toString", "a", to_string, 0},
    {"int", "a", to_integer, 0},
    {"int64", "a", to_integer, 0},
    {"atoi", "s", to_integer, 0},
    {"add", "aa*", arithmetic, 0},
    {"add1", "a", arithmetic, 0},
    {"sub", "aa", arithmetic, 0},
    {"mul", "aa*", arithmetic, 0},
    {"div", "aa", arithmetic, 0},
    {"mod", "aa", arithmetic, 0},
    {"max", "aa*", arithmetic, 0},
    {"min", "aa*", arithmetic, 0},
    {"kindOf", "a", kind, CALL_SHALLOW},
    {"kindIs", "sa", kind, CALL_SHALLOW},
    {"toJson", "a", to_json, 0},
    {"toRawJson", "a", to_json, 0},
    {"toPrettyJson", "a", to_json, 0},
    {"fromJson", "s", from_json, 0},
    {"toYaml", "a", to_yaml, 0},
    {"fromYaml", "s", from_yaml, 0},
    {"fromYamlArray", "s", from_yaml, 0},
    {"b64enc", "s", base64_encoded, 0},
    {"b64dec", "s", base64_decoded, 0},
    {"sha256sum", "s", sha256, 0},
    {0},
};
