/* The tree of an expression: the parser builds it, the checker resolves it in place. */
#ifndef EXPR_CEL_SYNTAX_H
#define EXPR_CEL_SYNTAX_H

#include "expr/cel/cel.h"

enum { CEL_MAX_LOCALS = 64 };

typedef enum {
    EXPR_CONSTANT,
    EXPR_NAME,
    EXPR_SELECT, /* operand.name, with the name in `value` too */
    EXPR_INDEX,
    EXPR_CALL, /* operators too; a method's name starts with a dot, and its target is operand 0 */
    EXPR_LIST,
    EXPR_MAP, /* keys and values alternate; `name` is the type that it constructs, if any */
    EXPR_AND,
    EXPR_OR,
    EXPR_CHOICE,
    /* Only the checker makes these. */
    EXPR_VARIABLE,
    EXPR_LOCAL,
    EXPR_HAS,
    EXPR_FALLBACK, /* or() and orValue() */
    EXPR_LOOP,     /* range, body, and perhaps a filter */
    EXPR_BIND,     /* value, body */
} ExprKind;

typedef enum {
    MACRO_ALL,
    MACRO_EXISTS,
    MACRO_EXISTS_ONE,
    MACRO_FILTER,
    MACRO_TO_LIST,
    MACRO_TO_MAP,
    MACRO_TO_ENTRIES,
    MACRO_SORT_BY,
    MACRO_BIND,
    MACRO_OPTIONAL_MAP,
    MACRO_OPTIONAL_FLAT_MAP,
} MacroKind;

/* A function that a call may turn out to mean. */
typedef struct {
    const CelFunction *function;
    const CelType *parameters[CEL_MAX_ARGUMENTS];
} Overload;

typedef struct CelExpr Expr;

struct CelExpr {
    ExprKind kind;
    MacroKind macro;
    bool optional;      /* .? and [?]; of a fallback, that it gives an optional */
    bool if_present;    /* an entry of a literal that is marked with ? */
    bool two_variables; /* of a loop */
    uint32_t offset, depth;
    size_t slot; /* of a variable, a local, or the first local that a macro binds */
    const char *name;
    CelValue value;
    VECTOR(Expr *) operands;
    const CelType *type;
    VECTOR(Overload) overloads;
    Regex *regex;
};

static inline Expr *operand(const Expr *expr, size_t index)
{
    return expr->operands.items[index];
}

/* What the passes over one source share. */
typedef struct {
    Arena *arena;
    Bytes source;
    Error *error;
    bool quoted_names; /* a.`b-c` is allowed */
} Compilation;

/* Records the first error, with its place in the source. Returns false. */
bool cel_compile_error(const Compilation *compilation, size_t offset, const char *format, ...)
    PRINTF_LIKE(3);

/* NULL after an error. */
Expr *cel_parse(const Compilation *compilation);
bool cel_check(const Compilation *compilation, const CelEnvironment *environment, Expr *root);
/* "a.b.c" for a chain of plain selections, else NULL. */
const char *cel_dotted_name(Arena *arena, const Expr *expr);

CelValue cel_step(CelRun *run, const Expr *expr);
CelValue cel_loop(CelRun *run, const Expr *loop);
/* Adds an entry to the pairs of a map. CEL_UNSET, or the error of a bad or repeated key. */
CelValue cel_add_entry(CelRun *run, CelValues *pairs, CelValue key, CelValue value);
CelValue cel_no_overload(CelRun *run, const char *name, const CelValue *args, size_t count);

#endif
