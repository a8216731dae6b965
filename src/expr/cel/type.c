#include "expr/cel/type.h"

#include "base/text.h"

enum { MAX_DEPTH = 32 }; /* what lies deeper in a type is not told apart */

static const CelType plain[] = {
    [CEL_UNSET] = {CEL_UNSET, .name = "dyn"},
    [CEL_ERROR] = {CEL_ERROR, .name = "error"},
    [CEL_UNKNOWN] = {CEL_UNKNOWN, .name = "unknown"},
    [CEL_NULL] = {CEL_NULL, .name = "null_type"},
    [CEL_BOOL] = {CEL_BOOL, .name = "bool"},
    [CEL_INT] = {CEL_INT, .name = "int"},
    [CEL_UINT] = {CEL_UINT, .name = "uint"},
    [CEL_DOUBLE] = {CEL_DOUBLE, .name = "double"},
    [CEL_STRING] = {CEL_STRING, .name = "string"},
    [CEL_BYTES] = {CEL_BYTES, .name = "bytes"},
    [CEL_DURATION] = {CEL_DURATION, .name = "google.protobuf.Duration"},
    [CEL_TIMESTAMP] = {CEL_TIMESTAMP, .name = "google.protobuf.Timestamp"},
    [CEL_TYPE] = {CEL_TYPE, .name = "type"},
    [CEL_LIST] = {CEL_LIST, .name = "list", .item = &plain[CEL_DYN]},
    [CEL_MAP] = {CEL_MAP, .name = "map", .key = &plain[CEL_DYN], .item = &plain[CEL_DYN]},
    [CEL_OPTIONAL] = {CEL_OPTIONAL, .name = "optional_type", .item = &plain[CEL_DYN]},
    [CEL_OPAQUE] = {CEL_OPAQUE, .name = "opaque"},
    [CEL_OBJECT] = {CEL_OBJECT, .name = "object", .open = true},
    [CEL_DYN] = {CEL_DYN, .name = "dyn"},
};

const CelType *cel_type(CelKind kind)
{
    return &plain[kind];
}

CelKind cel_kind_named(const char *name)
{
    for (CelKind kind = CEL_NULL; kind <= CEL_OPTIONAL; kind++)
        if (text_equal(name, plain[kind].name))
            return kind;
    return CEL_UNSET;
}

CelType *cel_type_of(Arena *arena, CelKind kind, const CelType *key, const CelType *item)
{
    CelType *type = cel_type_named(arena, kind, plain[kind].name);
    type->key = key;
    type->item = item;
    return type;
}

CelType *cel_type_named(Arena *arena, CelKind kind, const char *name)
{
    CelType *type = NEW(arena, CelType);
    type->kind = kind;
    type->name = name;
    return type;
}

void cel_type_add_field(Arena *arena, CelType *object, const char *name, CelField field)
{
    map_put(arena, &object->fields, name, arena_copy(arena, &field, sizeof field));
}

static CelKind kind_in_notation(const char *name)
{
    static const struct {
        const char *name;
        CelKind kind;
    } short_names[] = {{"dyn", CEL_DYN},
                       {"duration", CEL_DURATION},
                       {"timestamp", CEL_TIMESTAMP},
                       {"optional", CEL_OPTIONAL}};
    for (size_t i = 0; i < COUNT_OF(short_names); i++)
        if (text_equal(name, short_names[i].name))
            return short_names[i].kind;
    return cel_kind_named(name);
}

const CelType *cel_type_read(Arena *arena, const char **text)
{
    size_t length = strcspn(*text, "<>, ");
    const char *name = text_slice(arena, *text, length);
    CelKind kind = kind_in_notation(name);
    *text += length;
    if (**text != '<')
        return kind ? cel_type(kind) : cel_type_named(arena, CEL_OPAQUE, name);

    const CelType *key = NULL, *item = NULL;
    while (*(*text)++ != '>') {
        key = item;
        item = cel_type_read(arena, text);
    }
    return cel_type_of(arena, kind, key, item);
}

const CelType *cel_type_parse(Arena *arena, const char *text)
{
    return cel_type_read(arena, &text);
}

static const char *type_text(Arena *arena, const CelType *type, int depth)
{
    if (!type->item || depth > 3)
        return type->name;
    return text_format(arena, "%s(%s%s%s)", type->name,
                       type->key ? type_text(arena, type->key, depth + 1) : "",
                       type->key ? ", " : "", type_text(arena, type->item, depth + 1));
}

const char *cel_type_text(Arena *arena, const CelType *type)
{
    return type_text(arena, type, 0);
}

static bool same_outside(const CelType *a, const CelType *b)
{
    return a->kind == b->kind && (a->kind != CEL_OPAQUE || text_equal(a->name, b->name));
}

/* A map's key that is no scalar cannot be looked up, so its inside does not matter. */
static int depth_of_key(int depth)
{
    return depth < MAX_DEPTH ? MAX_DEPTH : depth + 1;
}

static const CelType *join(Arena *arena, const CelType *a, const CelType *b, int depth)
{
    if (a == b || b->kind == CEL_UNSET || a->kind == CEL_DYN || depth > MAX_DEPTH)
        return a;
    if (a->kind == CEL_UNSET || b->kind == CEL_DYN || a->kind == CEL_NULL)
        return b;
    if (b->kind == CEL_NULL)
        return a;
    if (!same_outside(a, b))
        return NULL;
    if (a->kind == CEL_OBJECT)
        return cel_type(CEL_OBJECT);
    if (!a->item)
        return a;

    const CelType *item = join(arena, a->item, b->item, depth + 1);
    const CelType *key = a->key ? join(arena, a->key, b->key, depth_of_key(depth)) : NULL;
    if (!item || (a->key && !key))
        return NULL;
    return item == a->item && key == a->key ? a : cel_type_of(arena, a->kind, key, item);
}

const CelType *cel_type_join(Arena *arena, const CelType *a, const CelType *b)
{
    return join(arena, a, b, 0);
}

bool cel_type_same(const CelType *a, const CelType *b)
{
    for (; a && a->kind != CEL_UNSET && b->kind != CEL_UNSET; a = a->item, b = b->item) {
        bool keys_differ = a->key && b->key && a->key->kind != CEL_UNSET &&
                           b->key->kind != CEL_UNSET && !same_outside(a->key, b->key);
        if (!same_outside(a, b) || keys_differ)
            return false;
    }
    return true;
}
