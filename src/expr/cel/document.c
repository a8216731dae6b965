/* Between documents and values. */
#include "base/base64.h"
#include "doc/edit.h"
#include "doc/read.h"
#include "expr/cel/library/library.h"

#include <math.h>

static CelValue from_string(CelRun *run, const Value *node, CelKind wanted)
{
    CelValue string = cel_string(node->text, node->length);
    string.secret = node->flags & VALUE_SECRET;
    switch (wanted) {
    case CEL_DURATION:
        return cel_parse_duration(run, string, true);
    case CEL_TIMESTAMP:
        return cel_parse_timestamp(run, string, true);
    case CEL_BYTES:
        return cel_decode_base64(run, string);
    default:
        return string;
    }
}

static CelValue from_container(CelRun *run, const Value *node, const CelType *type)
{
    CelValue value = {.kind = node->type == NODE_LIST ? CEL_LIST : CEL_MAP,
                      .storage = CEL_IN_NODE,
                      .length = node->length,
                      .node = node};
    if (type && (type->kind == value.kind || (type->kind == CEL_OBJECT && value.kind == CEL_MAP))) {
        value.storage = CEL_IN_TYPED_NODE;
        value.typed = arena_copy(run->arena, &(CelTypedNode){node, type}, sizeof(CelTypedNode));
    }
    return value;
}

CelValue cel_from_node(CelRun *run, const Value *node, const CelType *type)
{
    if (!node)
        return cel_null();
    if (node->origin)
        run->recent[run->reads++ % CEL_RECENT_READS] = node;
    if (node->flags & VALUE_UNKNOWN)
        return cel_unknown("a value that only the cluster knows");
    if (node->type >= NODE_LIST)
        return from_container(run, node, type);

    CelKind wanted = type ? type->kind : CEL_DYN;
    CelValue value = cel_null();
    if (node->type == NODE_STRING)
        value = from_string(run, node, wanted);
    else if (node->type == NODE_BOOL)
        value = cel_bool(node_is_true(node_of(node)));
    else if (node->type == NODE_INT && wanted != CEL_DOUBLE)
        value = cel_int(node_int(node_of(node), 0));
    else if (node->type != NODE_NULL)
        value = cel_double(node_float(node_of(node), 0));
    value.secret = node->flags & VALUE_SECRET;
    return value;
}

typedef struct {
    CelRun *run;
    CelValue failure;
} Writer;

static Node refuse(Writer *writer, CelValue failure)
{
    if (!writer->failure.kind)
        writer->failure = failure;
    return NO_NODE;
}

static Node write_scalar(Writer *writer, CelValue value)
{
    CelRun *run = writer->run;
    if (value.kind == CEL_NULL)
        return node_null();
    if (value.kind == CEL_BOOL)
        return node_from_bool(value.integer);
    if (value.kind == CEL_INT || (value.kind == CEL_UINT && value.integer >= 0))
        return node_from_int(run->arena, value.integer);
    if (value.kind == CEL_DOUBLE && isfinite(value.real))
        return node_from_float(run->arena, value.real);
    if (value.kind < CEL_STRING || value.kind > CEL_TIMESTAMP)
        return refuse(writer, cel_error(run, "JSON cannot hold this %s", cel_type_name(value)));
    CelValue string = value.kind == CEL_BYTES
                          ? cel_text(base64_encode(run->arena, cel_bytes(value)))
                          : cel_to_string(run, value);
    cel_spend_bytes(run, string.length);
    return node_from_bytes(run->arena, cel_bytes(string));
}

static Node write_value(Writer *writer, CelValue value, int depth);

static Node write_container(Writer *writer, CelValue container, int depth)
{
    CelRun *run = writer->run;
    Builder builder = builder_new(run->arena, NO_NODE);
    for (size_t i = 0; i < container.length && !writer->failure.kind; i++) {
        Node item = write_value(writer, cel_item(run, container, i), depth + 1);
        if (container.kind == CEL_LIST) {
            builder_add(&builder, item);
            continue;
        }
        CelValue key = cel_key(container, i);
        if (key.kind != CEL_STRING)
            return refuse(writer, cel_error(run, "a key must be a string"));
        if (key.secret)
            return refuse(writer, cel_unknown("a secret value as a key, which cannot be shown"));
        cel_spend_bytes(run, key.length);
        builder_put(&builder, cel_terminated(run, key), item);
    }
    return container.kind == CEL_LIST ? builder_list(&builder) : builder_map(&builder);
}

static Node write_value(Writer *writer, CelValue value, int depth)
{
    CelRun *run = writer->run;
    while (value.kind == CEL_OPTIONAL)
        value = value.held ? cel_unwrap(value) : cel_null();
    if (cel_failed(value))
        return refuse(writer, value);
    if (depth > READ_MAX_DEPTH / 2 || !cel_spend(run, 4))
        return refuse(writer, cel_give_up(run));
    if (value.kind == CEL_LIST || value.kind == CEL_MAP)
        return write_container(writer, value, depth);
    Node node = write_scalar(writer, value);
    return value.secret ? node_flagged(run->arena, node, VALUE_SECRET) : node;
}

Node cel_to_node(CelRun *run, CelValue value, CelValue *failure)
{
    Writer writer = {.run = run};
    Node node = write_value(&writer, value, 0);
    *failure = writer.failure;
    return failure->kind ? NO_NODE : node;
}
