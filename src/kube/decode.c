#include "kube/decode.h"

#include "base/base64.h"
#include "base/timestamp.h"
#include "doc/edit.h"
#include "kube/quantity.h"
#include "kube/schema.h"

static Node refuse(Decoder *decoder, DecodeErrorKind kind, const Schema *schema, Node value,
                   const Trail *trail)
{
    PUSH(decoder->arena, &decoder->problems,
         (DecodeProblem){kind, value, trail_copy(decoder->arena, trail), schema});
    return NO_NODE;
}

unsigned schema_node_types(const Schema *schema)
{
    static const unsigned accepted[] = {
        [SCHEMA_ANY] = ~0U,
        [SCHEMA_BOOLEAN] = 1U << NODE_BOOL,
        [SCHEMA_BYTES] = 1U << NODE_STRING,
        [SCHEMA_INT32] = 1U << NODE_INT,
        [SCHEMA_INT64] = 1U << NODE_INT,
        [SCHEMA_INT_OR_STRING] = 1U << NODE_INT | 1U << NODE_STRING,
        [SCHEMA_NUMBER] = 1U << NODE_INT | 1U << NODE_FLOAT,
        [SCHEMA_QUANTITY] = 1U << NODE_INT | 1U << NODE_FLOAT | 1U << NODE_STRING,
        [SCHEMA_STRING] = 1U << NODE_STRING,
        [SCHEMA_TIME] = 1U << NODE_STRING,
        [SCHEMA_LIST] = 1U << NODE_LIST,
        [SCHEMA_MAP] = 1U << NODE_MAP,
        [SCHEMA_STRUCT] = 1U << NODE_MAP,
    };
    return accepted[schema->type];
}

/* What a null item of a list is read as. */
static Node zero_of(Arena *arena, SchemaType type)
{
    switch (type) {
    case SCHEMA_ANY:
        return node_null();
    case SCHEMA_BOOLEAN:
        return node_from_bool(false);
    case SCHEMA_BYTES:
    case SCHEMA_STRING:
    case SCHEMA_TIME:
        return node_from_text(arena, "");
    case SCHEMA_LIST:
        return node_empty_list();
    case SCHEMA_MAP:
    case SCHEMA_STRUCT:
        return node_empty_map();
    default:
        return node_from_int(arena, 0);
    }
}

static bool equals_absent(const Field *field, Node value)
{
    SchemaType type = field->schema->type;
    if (field->optional || type == SCHEMA_STRUCT || type == SCHEMA_ANY || !value.value ||
        node_has_flag(value, VALUE_UNKNOWN))
        return false;
    if (node_type(value) == NODE_INT || type == SCHEMA_QUANTITY)
        return node_is(value, "0");
    return value.value->length == 0 || node_is_false(value);
}

/* `value` with another text, where it was written and as secret as it was. */
static Node respelled(Arena *arena, Node value, const char *text)
{
    if (node_is_string(value) && node_is(value, text))
        return value;
    Value *copy = arena_copy(arena, value.value, sizeof(Value));
    copy->text = text;
    copy->length = (uint32_t)strlen(text);
    copy->type = NODE_STRING;
    copy->flags &= VALUE_SECRET;
    return node_child(value, copy);
}

static Node decode_quantity(Arena *arena, Node value)
{
    const char *text = quantity_canonical(arena, node_text(value));
    if (!text) /* the server trims it first */
        text = quantity_canonical(arena, text_trim(arena, node_text(value)));
    return text ? respelled(arena, value, text) : NO_NODE;
}

/* A list of resources holds nothing finer than thousandths. */
static Node round_amount(Arena *arena, Node amount)
{
    if (!strpbrk(node_text(amount), "un-") || node_has_flag(amount, VALUE_UNKNOWN))
        return amount;
    return respelled(arena, amount,
                     quantity_text(arena, quantity_round_to_milli(quantity_of(amount))));
}

static Node decode_bytes(Arena *arena, Node value)
{
    Bytes bytes = base64_decode(arena, node_text(value));
    if (!bytes.data)
        return NO_NODE;
    return strpbrk(node_text(value), "\r\n") ? respelled(arena, value, base64_encode(arena, bytes))
                                             : value;
}

static bool fits_32_bits(Node value)
{
    if (value.value->length < sizeof("999999999"))
        return true;
    return node_int(value, 0) >= INT32_MIN && node_int(value, 0) <= INT32_MAX;
}

/* Empty where it is malformed. */
static Node decode_scalar(Arena *arena, SchemaType type, Node value)
{
    switch (type) {
    case SCHEMA_BYTES:
        return decode_bytes(arena, value);
    case SCHEMA_INT32:
    case SCHEMA_INT_OR_STRING:
        return fits_32_bits(value) ? value : NO_NODE;
    case SCHEMA_QUANTITY:
        return decode_quantity(arena, value);
    case SCHEMA_TIME:
        return timestamp_parse(node_text(value), &(Timestamp){0}) ? value : NO_NODE;
    default:
        return value;
    }
}

static Node decode_list(Decoder *decoder, const Schema *element, Node list, const Trail *trail)
{
    Editor editor = editor_new(decoder->arena, list);
    EACH_ITEM (item, list) {
        if (!node_is_set(item) && element->type != SCHEMA_ANY)
            item = node_placed(decoder->arena, zero_of(decoder->arena, element->type), item);
        editor_set(&editor, item_at.index,
                   decode(decoder, element, item, TRAIL_INDEX(trail, item_at.index)));
    }
    return editor_finish_decoded(&editor);
}

static Node decode_map(Decoder *decoder, const Schema *element, Node map, const Trail *trail)
{
    Editor editor = editor_new(decoder->arena, map);
    EACH_MEMBER (key, value, map) {
        value =
            node_is_set(value) ? decode(decoder, element, value, TRAIL_KEY(trail, key)) : NO_NODE;
        if (element->type == SCHEMA_QUANTITY)
            value = round_amount(decoder->arena, value);
        editor_set(&editor, value_at.index, value);
    }
    return editor_finish_decoded(&editor);
}

static bool release_has(const Decoder *decoder, const Field *field)
{
    return field->since <= decoder->release && decoder->release <= field->until;
}

/* `field` is NULL where `parent` lists none for the key of `trail`. */
static Node decode_field(Decoder *decoder, const Schema *parent, const Field *field, Node value,
                         const Trail *trail)
{
    if (!node_is_set(value))
        return NO_NODE;
    if (!field && parent->structure->others)
        return decode(decoder, parent->structure->others, value, trail);
    int newest = decoder->newest > decoder->release ? decoder->newest : decoder->release;
    if (!field || newest < field->since || field->until < decoder->release)
        return refuse(decoder, DECODE_UNKNOWN_FIELD, parent, value, trail);
    Node decoded = decode(decoder, field->schema, value, trail);
    if (equals_absent(field, decoded))
        return NO_NODE;
    if (newest < field->enabled && decoded.value)
        return refuse(decoder, DECODE_GATED_FIELD, parent, value, trail);
    if ((decoder->release < field->since || decoder->release < field->enabled) && decoded.value)
        refuse(decoder, DECODE_LATER_FIELD, parent, value, trail);
    return decoded;
}

/* The value of a field that `object` lacks; empty if it gets none. */
static Node implied_value(Decoder *decoder, const Field *field, Node object)
{
    const Default *fallback = field->fallback;
    if (!release_has(decoder, field) || decoder->release < field->enabled)
        return NO_NODE;
    if (!fallback)
        return decode(decoder, field->schema, node_empty_map(), NULL);
    if (decoder->release < fallback->since ||
        (fallback->sibling &&
         !text_in(node_text(node_member(object, fallback->sibling)), fallback->choices)))
        return NO_NODE;
    return decode(decoder, field->schema, node_of(fallback->value), NULL);
}

static Node flagged_decoded(Arena *arena, Node value)
{
    Value *copy = arena_copy(arena, value.value, sizeof(Value));
    copy->flags = VALUE_DECODED;
    return node_child(value, copy);
}

/* The defaults that depend on other fields: `waiting` from the tables, and the struct's
 * function. */
static Node complete(Decoder *decoder, const Struct *structure, Node object, uint64_t waiting)
{
    Node result = object;
    for (; waiting; waiting &= waiting - 1) {
        const Field *field = &structure->fields[__builtin_ctzll(waiting)];
        Node value = implied_value(decoder, field, result);
        if (value.value)
            result = node_put(decoder->arena, result, field->name, value);
    }
    if (structure->complete)
        result = structure->complete(decoder->arena, decoder->release, result);
    return result.value == object.value ? object : flagged_decoded(decoder->arena, result);
}

static Node decode_struct(Decoder *decoder, const Schema *schema, Node object, const Trail *trail)
{
    const Struct *structure = schema->structure;
    uint64_t missing = structure->implied, waiting = 0;
    Editor editor = editor_new(decoder->arena, object);
    EACH_MEMBER (key, value, object) {
        const Field *field = schema_field(schema, key);
        value = decode_field(decoder, schema, field, value, TRAIL_KEY(trail, key));
        if (field && value.value)
            missing &= ~(UINT64_C(1) << (field - structure->fields));
        editor_set(&editor, value_at.index, value);
    }
    for (; missing; missing &= missing - 1) {
        const Field *field = &structure->fields[__builtin_ctzll(missing)];
        Node value = NO_NODE;
        if (field->fallback && field->fallback->sibling)
            waiting |= missing & -missing;
        else
            value = implied_value(decoder, field, object);
        if (value.value)
            editor_add(&editor, field->name, value);
    }
    return complete(decoder, structure, editor_finish_decoded(&editor), waiting);
}

Node decode(Decoder *decoder, const Schema *schema, Node value, const Trail *trail)
{
    if (!schema || !value.value || node_has_flag(value, VALUE_UNKNOWN))
        return value;
    if (!(schema_node_types(schema) & 1U << node_type(value)))
        return refuse(decoder, DECODE_WRONG_TYPE, schema, value, trail);
    if (node_has_flag(value, VALUE_DECODED) && !decoder->decode_again)
        return value;
    switch (schema->type) {
    case SCHEMA_LIST:
        return decode_list(decoder, schema->element, value, trail);
    case SCHEMA_MAP:
        return decode_map(decoder, schema->element, value, trail);
    case SCHEMA_STRUCT:
        return decode_struct(decoder, schema, value, trail);
    default: {
        Node scalar = decode_scalar(decoder->arena, schema->type, value);
        return scalar.value ? scalar : refuse(decoder, DECODE_MALFORMED, schema, value, trail);
    }
    }
}
