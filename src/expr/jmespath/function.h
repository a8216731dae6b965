/* What the function libraries are made of. Private to this folder. */
#ifndef EXPR_JMESPATH_FUNCTION_H
#define EXPR_JMESPATH_FUNCTION_H

#include "base/map.h"
#include "expr/jmespath/syntax.h"

/* The types that a parameter accepts. */
enum {
    A_BOOL = 1 << NODE_BOOL,
    A_NUMBER = 1 << NODE_INT | 1 << NODE_FLOAT,
    A_STRING = 1 << NODE_STRING,
    A_LIST = 1 << NODE_LIST,
    A_MAP = 1 << NODE_MAP,
    ANYTHING = 1 << NODE_ABSENT | 1 << NODE_NULL | A_BOOL | A_NUMBER | A_STRING | A_LIST | A_MAP,
    NUMBERS = 1 << 8,
    STRINGS = 1 << 9,
    A_REFERENCE = 1 << 10,
};

enum {
    VARIADIC = 1,    /* its only parameter may be repeated */
    SHALLOW = 2,     /* moves or counts what is inside its arguments, but does not read it */
    TAKES_REGEX = 4, /* as its first argument */
};

/* The arguments have the types that the function asks for. */
typedef struct {
    JmespathSearch *search;
    Arena *arena;
    const char *name;
    const Node *arguments;
    size_t count;
    const Jmespath *reference; /* the argument that is written with "&" */
    Regex *regex;
} Call;

typedef struct JmespathFunction {
    const char *name;
    Node (*run)(const Call *call);
    unsigned parameters[4];
    unsigned traits;
} JmespathFunction;

/* Each ends with a zeroed entry. */
extern const JmespathFunction jmespath_standard_functions[], jmespath_text_functions[],
    jmespath_data_functions[], jmespath_arithmetic_functions[], jmespath_time_functions[];

/* NULL for an unknown name. */
const JmespathFunction *jmespath_function(const char *name);
Node jmespath_call(JmespathSearch *search, const Jmespath *expression, Node current);

static inline const char *call_text(const Call *call, size_t index)
{
    return node_text(call->arguments[index]);
}

/* Fails with "NAME() cannot take VALUE: WHY". */
Node call_bad_argument(const Call *call, Node value, const char *why);
/* Fails where `number` is not finite. */
Node call_number(const Call *call, double number);
/* Charges for a text of `count` pieces of `size` bytes. False if that is over the limit. */
bool call_charge_text(const Call *call, size_t count, size_t size);
/* `members` maps keys to values. */
Node jmespath_map_of(Arena *arena, const Map *members);

#endif
