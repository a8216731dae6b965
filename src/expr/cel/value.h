/* The values of a running expression. Documents are read in place, never copied. */
#ifndef EXPR_CEL_VALUE_H
#define EXPR_CEL_VALUE_H

#include "doc/node.h"
#include "expr/cel/type.h"

typedef struct CelValue CelValue;
typedef struct CelRun CelRun;

/* The first member of every opaque value. Two are equal if their `identity` is. */
typedef struct {
    const char *type_name;
    Bytes identity;
} CelOpaque;

typedef struct {
    const Value *node;
    const CelType *type;
} CelTypedNode;

typedef enum { CEL_BUILT, CEL_IN_NODE, CEL_IN_TYPED_NODE } CelStorage;

/* Two words, so that it travels in registers. */
struct CelValue {
    uint8_t kind;    /* CelKind */
    uint8_t held;    /* the kind inside an optional; CEL_UNSET for none */
    uint8_t storage; /* CelStorage, of a list or map */
    bool secret;     /* it derives from a VALUE_SECRET, and must reach no message */
    uint32_t length; /* bytes, items or entries; a timestamp's nanoseconds */
    union {
        int64_t integer; /* also a bool, a duration in nanoseconds, a timestamp in seconds */
        uint64_t natural;
        double real;
        const char *text;      /* terminated only in a type, an error or an unknown */
        const CelValue *items; /* a map's keys and values alternate */
        const Value *node;
        const CelTypedNode *typed;
        const CelOpaque *opaque;
    };
};

typedef VECTOR(CelValue) CelValues;

enum {
    CEL_BUDGET = 3000000, /* steps; about as many as the API server's units of cost */
    CEL_RECENT_READS = 16,
    CEL_MAX_VALUE_DEPTH = 256,
};

/* What the expressions of one policy share while they judge one object. See cel_run_new. */
struct CelRun {
    Arena *arena;
    CelValue *variables; /* by slot; one that is CEL_UNSET is asked of `resolve`, once */
    CelValue (*resolve)(CelRun *run, size_t slot);
    void *context; /* the caller's, for `resolve` and for its own functions */
    int64_t budget;
    const Value *recent[CEL_RECENT_READS]; /* a ring of the values last read, for cel_last_read */
    unsigned reads;

    /* The evaluator's own. */
    CelValue *locals;
    unsigned nesting;
    bool saw_secret;         /* the running function has read a secret item */
    const char *saw_unknown; /* the reason, if it has read an unknown item */
};

static inline CelValue cel_null(void)
{
    return (CelValue){.kind = CEL_NULL};
}

static inline CelValue cel_bool(bool value)
{
    return (CelValue){.kind = CEL_BOOL, .integer = value};
}

static inline CelValue cel_int(int64_t value)
{
    return (CelValue){.kind = CEL_INT, .integer = value};
}

static inline CelValue cel_uint(uint64_t value)
{
    return (CelValue){.kind = CEL_UINT, .natural = value};
}

static inline CelValue cel_double(double value)
{
    return (CelValue){.kind = CEL_DOUBLE, .real = value};
}

/* These borrow what they are given. */

static inline CelValue cel_string(const char *text, size_t length)
{
    return (CelValue){.kind = CEL_STRING, .length = (uint32_t)length, .text = text};
}

static inline CelValue cel_text(const char *text)
{
    return cel_string(text, strlen(text));
}

static inline CelValue cel_list(CelValues items)
{
    return (CelValue){.kind = CEL_LIST, .length = (uint32_t)items.count, .items = items.items};
}

static inline CelValue cel_map(CelValues pairs)
{
    return (CelValue){.kind = CEL_MAP, .length = (uint32_t)pairs.count / 2, .items = pairs.items};
}

static inline CelValue cel_opaque(const CelOpaque *opaque)
{
    return (CelValue){.kind = CEL_OPAQUE, .opaque = opaque};
}

/* `reason` completes "it needs ...", as in "the clock". */
static inline CelValue cel_unknown(const char *reason)
{
    return (CelValue){.kind = CEL_UNKNOWN, .text = reason};
}

static inline CelValue cel_none(void)
{
    return (CelValue){.kind = CEL_OPTIONAL};
}

/* An error or an unknown, whose `text` says why. */
static inline bool cel_failed(CelValue value)
{
    return value.kind == CEL_ERROR || value.kind == CEL_UNKNOWN;
}

static inline bool cel_is_true(CelValue value)
{
    return value.kind == CEL_BOOL && value.integer;
}

static inline bool cel_is_false(CelValue value)
{
    return value.kind == CEL_BOOL && !value.integer;
}

static inline Bytes cel_bytes(CelValue string)
{
    return (Bytes){string.text, string.length};
}

/* False once the budget is spent. Call it before doing the work or allocating. */
static inline bool cel_spend(CelRun *run, uint64_t steps)
{
    run->budget -= (int64_t)(steps > CEL_BUDGET ? CEL_BUDGET + 1 : steps);
    return run->budget >= 0;
}

static inline bool cel_spend_bytes(CelRun *run, uint64_t bytes)
{
    return cel_spend(run, bytes / 10);
}

/* Spends the whole budget, and returns the unknown that says so. */
CelValue cel_give_up(CelRun *run);
CelValue cel_error(CelRun *run, const char *format, ...) PRINTF_LIKE(2);
/* Wraps `value` in an optional. An error or an unknown is returned as it is. */
CelValue cel_some(CelRun *run, CelValue value);
/* What an optional holds; CEL_UNSET for none. */
CelValue cel_unwrap(CelValue optional);
/* A terminated copy of a string. A NUL in it becomes a byte that no format accepts. */
char *cel_terminated(CelRun *run, CelValue string);
const char *cel_type_name(CelValue value);
/* A scalar for a message, with secrets hidden. */
const char *cel_show(CelRun *run, CelValue value);

/* An empty node is null. `type`, which may be NULL, makes strings into durations and the like. */
CelValue cel_from_node(CelRun *run, const Value *node, const CelType *type);
/* As JSON would hold it; empty, with `*failure` set, where it cannot. */
Node cel_to_node(CelRun *run, CelValue value, CelValue *failure);

/* A list's item or a map's value, by position. */
CelValue cel_item(CelRun *run, CelValue container, size_t index);
CelValue cel_key(CelValue map, size_t index);
/* CEL_UNSET where the map lacks the key. */
CelValue cel_find(CelRun *run, CelValue map, CelValue key);
/* Records a document's list or map as read last, so that cel_last_read points at it. */
void cel_note_read(CelRun *run, CelValue container);
CelValues cel_items(CelRun *run, CelValue list);

typedef enum { CEL_LESS = -1, CEL_EQUAL, CEL_GREATER, CEL_UNORDERED } CelOrder;

bool cel_equal(CelRun *run, CelValue a, CelValue b);
/* Numbers of any kind compare with each other; other scalars, with their own kind. */
CelOrder cel_compare(CelValue a, CelValue b);
bool cel_contains(CelRun *run, CelValue list, CelValue wanted);

#endif
