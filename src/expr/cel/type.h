/* What is known of a value before an expression runs. */
#ifndef EXPR_CEL_TYPE_H
#define EXPR_CEL_TYPE_H

#include "base/map.h"

typedef enum {
    CEL_UNSET, /* no value; as a type, one that nothing has decided, as of the items of [] */
    CEL_ERROR,
    CEL_UNKNOWN, /* depends on what cannot be known offline */
    CEL_NULL,
    CEL_BOOL,
    CEL_INT,
    CEL_UINT,
    CEL_DOUBLE,
    CEL_STRING,
    CEL_BYTES,
    CEL_DURATION,
    CEL_TIMESTAMP,
    CEL_TYPE,
    CEL_LIST,
    CEL_MAP,
    CEL_OPTIONAL,
    CEL_OPAQUE, /* a library's own, such as a quantity */
    CEL_OBJECT, /* of types only: its values are maps */
    CEL_DYN,    /* of types only */
} CelKind;

typedef struct CelType CelType;

typedef struct {
    const char *key; /* in the document, where the name is an escaped form of it */
    const CelType *type;
} CelField;

struct CelType {
    CelKind kind;
    bool open;      /* an object that has any further field, as dyn */
    bool unordered; /* a list whose order does not count in a comparison */
    const char *name;
    const CelType *key, *item; /* of a map; `item` also of a list or an optional */
    Map fields;                /* of an object: from name to CelField */
    uint64_t max_size;         /* of a string, list or map, for cel_estimate; 0 if not known */
};

/* The type of that kind; a list, map or optional is one of dyn. */
const CelType *cel_type(CelKind kind);
/* The kind that a name such as "int" stands for, or CEL_UNSET. */
CelKind cel_kind_named(const char *name);
/* Makes the type of a list, map or optional. Only a map has a `key`. */
CelType *cel_type_of(Arena *arena, CelKind kind, const CelType *key, const CelType *item);
/* An object or an opaque type. */
CelType *cel_type_named(Arena *arena, CelKind kind, const char *name);
void cel_type_add_field(Arena *arena, CelType *object, const char *name, CelField field);
/* Reads the program's own notation, such as "map<string,list<int>>", and moves past it. Any name
 * that is not built in is an opaque type. */
const CelType *cel_type_read(Arena *arena, const char **text);
const CelType *cel_type_parse(Arena *arena, const char *text);
const char *cel_type_text(Arena *arena, const CelType *type);

/* The type that holds the values of both; NULL where they cannot be the same. */
const CelType *cel_type_join(Arena *arena, const CelType *a, const CelType *b);
/* Stricter: dyn is the same as dyn only. */
bool cel_type_same(const CelType *a, const CelType *b);

#endif
