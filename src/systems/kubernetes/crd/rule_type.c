#include "systems/kubernetes/crd/rule_type.h"

enum { LARGEST_REQUEST = 3 << 20, BYTES_A_CHARACTER = 4 };

typedef struct {
    const char *type, *format; /* a format of NULL stands for any */
    CelKind kind;
    uint64_t shortest; /* in JSON */
} Scalar;

static const Scalar scalars[] = {
    {"string", "byte", CEL_BYTES, 2},      {"string", "duration", CEL_DURATION, 3},
    {"string", "date", CEL_TIMESTAMP, 12}, {"string", "date-time", CEL_TIMESTAMP, 22},
    {"string", NULL, CEL_STRING, 2},       {"integer", NULL, CEL_INT, 1},
    {"number", NULL, CEL_DOUBLE, 1},       {"boolean", NULL, CEL_BOOL, 4},
};

static const Scalar *scalar_of(Node schema)
{
    for (const Scalar *scalar = scalars; scalar < scalars + COUNT_OF(scalars); scalar++)
        if (node_is(node_member(schema, "type"), scalar->type) &&
            (!scalar->format || node_is(node_member(schema, "format"), scalar->format)))
            return scalar;
    return NULL;
}

static uint64_t shortest_json(Node schema)
{
    const Scalar *scalar = scalar_of(schema);
    uint64_t bytes = scalar ? scalar->shortest : 2;
    Node required = node_member(schema, "required");
    EACH_MEMBER (name, property, node_count(required) ? node_member(schema, "properties") : NO_NODE)
        if (node_contains(required, name) && !node_has(property, "/default"))
            bytes += strlen(name) + strlen("\"\":,") + shortest_json(property);
    return bytes;
}

uint64_t crd_most_values(Node schema)
{
    return LARGEST_REQUEST / (shortest_json(schema) + 1);
}

/* Without a bound in the schema, what fits in a request. */
static uint64_t most_entries(Node bound, Node entry, uint64_t overhead)
{
    int64_t stated = node_int(bound, -1);
    return stated >= 0 ? (uint64_t)stated
                       : (LARGEST_REQUEST - 2) / (shortest_json(entry) + overhead);
}

static const CelType *string_type(Arena *arena, Node schema)
{
    CelType *type = cel_type_named(arena, CEL_STRING, "string");
    int64_t stated = node_int(node_member(schema, "maxLength"), -1);
    if (stated >= 0)
        type->max_size = (uint64_t)stated * BYTES_A_CHARACTER;
    else if (!node_has(schema, "/enum"))
        type->max_size = LARGEST_REQUEST - 2;
    return type;
}

static const char *escaped(Arena *arena, const char *key)
{
    static const char *const escapes[][2] = {
        {"__", "__underscores__"}, {".", "__dot__"}, {"-", "__dash__"}, {"/", "__slash__"}};
    if (TEXT_IS_ONE_OF(key, "true", "false", "null", "in", "as", "break", "const", "continue",
                       "else", "for", "function", "if", "import", "let", "loop", "package",
                       "namespace", "return", "var", "void", "while"))
        return text_concat(arena, "__", key, "__");
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        if (strstr(key, escapes[i][0]))
            key = text_replace(arena, key, escapes[i][0], escapes[i][1]);
    return key;
}

static void add_strings(Arena *arena, CelType *object, const char *first, const char *second)
{
    cel_type_add_field(arena, object, first, (CelField){first, cel_type(CEL_STRING)});
    cel_type_add_field(arena, object, second, (CelField){second, cel_type(CEL_STRING)});
}

static const CelType *object_type(Arena *arena, Node schema, bool is_resource)
{
    CelType *type = cel_type_named(arena, CEL_OBJECT, "object");
    EACH_MEMBER (key, property, node_member(schema, "properties")) {
        CelField field = {key, crd_rule_type(arena, property, false)};
        const char *name = escaped(arena, key);
        cel_type_add_field(arena, type, key, field);
        if (name != key)
            cel_type_add_field(arena, type, name, field);
    }
    if (!is_resource)
        return type;
    /* An embedded resource may describe more of its metadata. */
    CelType *metadata =
        (CelType *)object_type(arena, node_get(schema, "/properties/metadata"), false);
    add_strings(arena, metadata, "name", "generateName");
    add_strings(arena, type, "apiVersion", "kind");
    cel_type_add_field(arena, type, "metadata", (CelField){"metadata", metadata});
    return type;
}

const CelType *crd_rule_type(Arena *arena, Node schema, bool is_root)
{
    const Scalar *scalar = scalar_of(schema);
    Node items = node_member(schema, "items"), values = node_member(schema, "additionalProperties");
    if (node_is_true(node_member(schema, "x-kubernetes-int-or-string")))
        return cel_type(CEL_DYN);
    if (scalar)
        return scalar->kind == CEL_STRING ? string_type(arena, schema) : cel_type(scalar->kind);
    if (node_is(node_member(schema, "type"), "array")) {
        CelType *list = cel_type_of(arena, CEL_LIST, NULL, crd_rule_type(arena, items, false));
        list->unordered =
            TEXT_IS_ONE_OF(node_text_at(schema, "/x-kubernetes-list-type"), "set", "map");
        list->max_size = most_entries(node_member(schema, "maxItems"), items, strlen(","));
        return list;
    }
    if (node_is_map(values)) {
        CelType *map =
            cel_type_of(arena, CEL_MAP, cel_type(CEL_STRING), crd_rule_type(arena, values, false));
        map->max_size =
            most_entries(node_member(schema, "maxProperties"), values, strlen("\"ab\":,"));
        return map;
    }
    if (!node_is(node_member(schema, "type"), "object"))
        return cel_type(CEL_DYN);
    return object_type(arena, schema,
                       is_root ||
                           node_is_true(node_member(schema, "x-kubernetes-embedded-resource")));
}
