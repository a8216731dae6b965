/* What the parts of the type checker share. Each check sets the type of its expression, and may
 * rewrite the expression to what it turns out to mean. */
#ifndef EXPR_CEL_CHECKER_H
#define EXPR_CEL_CHECKER_H

#include "expr/cel/syntax.h"

typedef struct {
    const char *name;
    const CelType *type;
} CelLocal;

typedef struct {
    const Compilation *compilation;
    const CelEnvironment *environment;
    Arena *arena;
    Arena *scratch; /* freed when the check ends */
    CelLocal locals[CEL_MAX_LOCALS];
    size_t local_count;
    bool in_format; /* inside .format(), whose list of arguments may mix types */
    CelRun folding; /* evaluates constant subexpressions */
} Checker;

const CelType *cel_check_expr(Checker *checker, Expr *expr);
const CelType *cel_check_call(Checker *checker, Expr *call);
/* NULL if the call is not a macro. */
const CelType *cel_check_macro(Checker *checker, Expr *call);
/* Checks `expr`, and that it can be of that kind. Returns its type, or the kind's if it is dyn. */
const CelType *cel_check_is(Checker *checker, Expr *expr, CelKind kind);

/* Refuses `expr` or, where the environment is unchecked, leaves it to fail later. Returns dyn. */
const CelType *cel_type_error(Checker *checker, const Expr *expr, const char *format, ...)
    PRINTF_LIKE(3);
/* Replaces `expr` by its value, if its operands are constant and it does not fail. Returns that
 * value or failure, else CEL_UNSET. */
CelValue cel_fold(Checker *checker, Expr *expr);

static inline bool cel_is_dynamic(const CelType *type)
{
    return type->kind == CEL_DYN || type->kind == CEL_UNSET;
}

#endif
