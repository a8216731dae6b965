/* The calls that are syntax: has(), the comprehensions, and what binds a name. */
#include "expr/cel/checker.h"

typedef struct {
    const char *name;
    size_t variables, bodies; /* with two bodies, the first is a filter */
    MacroKind kind;
    int since;
} Macro;

static const Macro macros[] = {
    {".all", 1, 1, MACRO_ALL, 0},
    {".exists", 1, 1, MACRO_EXISTS, 0},
    {".exists_one", 1, 1, MACRO_EXISTS_ONE, 0},
    {".existsOne", 1, 1, MACRO_EXISTS_ONE, CEL_EVERYTHING},
    {".filter", 1, 1, MACRO_FILTER, 0},
    {".map", 1, 1, MACRO_TO_LIST, 0},
    {".map", 1, 2, MACRO_TO_LIST, 0},
    {".optMap", 1, 1, MACRO_OPTIONAL_MAP, 28},
    {".optFlatMap", 1, 1, MACRO_OPTIONAL_FLAT_MAP, 28},
    {".all", 2, 1, MACRO_ALL, 32},
    {".exists", 2, 1, MACRO_EXISTS, 32},
    {".exists_one", 2, 1, MACRO_EXISTS_ONE, 32},
    {".existsOne", 2, 1, MACRO_EXISTS_ONE, 32},
    {".transformList", 2, 1, MACRO_TO_LIST, 32},
    {".transformList", 2, 2, MACRO_TO_LIST, 32},
    {".transformMap", 2, 1, MACRO_TO_MAP, 32},
    {".transformMap", 2, 2, MACRO_TO_MAP, 32},
    {".transformMapEntry", 2, 1, MACRO_TO_ENTRIES, 32},
    {".transformMapEntry", 2, 2, MACRO_TO_ENTRIES, 32},
    {".sortBy", 1, 1, MACRO_SORT_BY, 34},
    {".bind", 1, 2, MACRO_BIND, CEL_EVERYTHING},
};

static const Macro *find_macro(const Checker *checker, const Expr *call)
{
    for (const Macro *macro = macros; macro < macros + COUNT_OF(macros); macro++)
        if (text_equal(macro->name, call->name) &&
            call->operands.count == 1 + macro->variables + macro->bodies &&
            macro->since <= checker->environment->release)
            return macro;
    return NULL;
}

static void declare_local(Checker *checker, const Expr *name, const CelType *type)
{
    if (name->kind != EXPR_NAME)
        cel_compile_error(checker->compilation, name->offset, "expected the name of a variable");
    else if (checker->local_count == CEL_MAX_LOCALS)
        cel_compile_error(checker->compilation, name->offset, "it is nested too deeply");
    else
        checker->locals[checker->local_count++] = (CelLocal){name->name, type};
}

static const CelType *check_has(Checker *checker, Expr *call)
{
    Expr *selection = operand(call, 0);
    if (selection->kind != EXPR_SELECT || selection->optional) {
        cel_compile_error(checker->compilation, selection->offset,
                          "has() takes a field, as in has(a.b); for a key, write 'b' in a");
        return cel_type(CEL_BOOL);
    }
    selection->if_present = call->if_present;
    *call = *selection;
    call->kind = EXPR_HAS;
    return cel_check_expr(checker, call);
}

static const CelType *check_binding(Checker *checker, Expr *call)
{
    bool plain = call->macro == MACRO_BIND;
    Expr *value = operand(call, plain ? 2 : 0), *body = operand(call, call->operands.count - 1);
    declare_local(checker, operand(call, 1),
                  plain ? cel_check_expr(checker, value)
                        : cel_check_is(checker, value, CEL_OPTIONAL)->item);
    call->kind = EXPR_BIND;
    call->operands.items[0] = value;
    call->operands.items[1] = body;
    call->operands.count = 2;
    if (call->macro == MACRO_OPTIONAL_FLAT_MAP)
        return cel_check_is(checker, body, CEL_OPTIONAL);
    const CelType *type = cel_check_expr(checker, body);
    return plain ? type : cel_type_of(checker->arena, CEL_OPTIONAL, NULL, type);
}

static const CelType *check_body(Checker *checker, const Expr *loop, const CelType *first)
{
    Expr *body = operand(loop, 1);
    switch (loop->macro) {
    case MACRO_TO_LIST:
        return cel_type_of(checker->arena, CEL_LIST, NULL, cel_check_expr(checker, body));
    case MACRO_TO_MAP:
        return cel_type_of(checker->arena, CEL_MAP, first, cel_check_expr(checker, body));
    case MACRO_TO_ENTRIES:
        return cel_check_is(checker, body, CEL_MAP);
    case MACRO_SORT_BY:
        cel_check_expr(checker, body);
        return cel_type_of(checker->arena, CEL_LIST, NULL, first);
    case MACRO_FILTER:
        cel_check_is(checker, body, CEL_BOOL);
        return cel_type_of(checker->arena, CEL_LIST, NULL, first);
    default:
        return cel_check_is(checker, body, CEL_BOOL);
    }
}

static const CelType *check_loop(Checker *checker, Expr *call, const Macro *macro)
{
    const CelType *range = cel_check_expr(checker, operand(call, 0));
    const CelType *first = cel_type(CEL_DYN), *second = first;
    call->two_variables = macro->variables == 2;
    if (range->kind == CEL_LIST || range->kind == CEL_MAP) {
        second = range->item;
        first = range->key ? range->key : call->two_variables ? cel_type(CEL_INT) : second;
    } else if (!cel_is_dynamic(range)) {
        cel_type_error(checker, call, "%s() needs a list or a map, not %s", call->name + 1,
                       cel_type_text(checker->scratch, range));
    }
    declare_local(checker, operand(call, 1), first);
    if (call->two_variables)
        declare_local(checker, operand(call, 2), second);

    Expr *filter = operand(call, 1 + macro->variables);
    call->kind = EXPR_LOOP;
    call->operands.items[1] = operand(call, call->operands.count - 1);
    call->operands.items[2] = filter;
    call->operands.count = 1 + macro->bodies;
    if (macro->bodies == 2)
        cel_check_is(checker, filter, CEL_BOOL);
    return check_body(checker, call, first);
}

const CelType *cel_check_macro(Checker *checker, Expr *call)
{
    if (text_equal(call->name, "has") && call->operands.count == 1)
        return check_has(checker, call);
    const Macro *macro = find_macro(checker, call);
    if (!macro)
        return NULL;
    const Expr *target = operand(call, 0);
    if (macro->kind == MACRO_BIND &&
        (target->kind != EXPR_NAME || !text_equal(target->name, "cel")))
        return NULL;

    call->macro = macro->kind;
    call->slot = checker->local_count;
    const CelType *type =
        macro->kind >= MACRO_BIND ? check_binding(checker, call) : check_loop(checker, call, macro);
    checker->local_count = call->slot;
    return type;
}
