/* The layout of the tables that ci/generate/schemas.py compiles from rules/schemas/. */
#ifndef KUBE_SCHEMA_H
#define KUBE_SCHEMA_H

#include "kube/kind.h"

typedef enum {
    SCHEMA_ANY,
    SCHEMA_BOOLEAN,
    SCHEMA_BYTES,
    SCHEMA_INT32,
    SCHEMA_INT64,
    SCHEMA_INT_OR_STRING,
    SCHEMA_NUMBER,
    SCHEMA_QUANTITY,
    SCHEMA_STRING,
    SCHEMA_TIME,
    SCHEMA_LIST,
    SCHEMA_MAP,
    SCHEMA_STRUCT,
} SchemaType;

typedef struct {
    const Value *value;
    const char *sibling; /* if set, the default applies only if that field is one of `choices` */
    const char *const *choices;
    uint8_t since;
} Default;

typedef struct {
    const char *name;
    const Schema *schema;
    const Default *fallback;
    const char *gate; /* the feature gate without which it is dropped, or NULL */
    uint8_t enabled;  /* the release that turns that gate on */
    uint8_t since, until;
    bool optional; /* absent differs from zero and from empty: a pointer, in Go */
} Field;

typedef struct {
    const char *name;
    const Field *fields; /* sorted by name; at most 64 */
    size_t count;
    uint64_t implied;     /* a bit for each field that may get a value where it is absent */
    const Schema *others; /* of the fields that are not listed; NULL where those are refused */
    Node (*complete)(Arena *arena, int release, Node value); /* see defaults.h; or NULL */
} Struct;

struct Schema {
    SchemaType type;
    const Schema *element; /* of a list or map */
    const Struct *structure;
    /* For kubectl's strategic merge. */
    const char *merge_key;
    bool merge, retain_keys, replace;
    /* For server-side apply. A list with neither `keys` nor `set` is atomic too. */
    bool set, atomic;
    const char *const *keys;
};

/* Sorted by name, group and version. */
extern const Kind kind_table[];
extern const size_t kind_count;
/* For each capital letter, the number of rows whose names start with an earlier one. */
extern const uint16_t kind_initials[26];

/* NULL for anything but a listed field of a struct. */
const Field *schema_field(const Schema *schema, const char *key);

#endif
