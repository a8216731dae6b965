/* Names, selections and literals. Where cel-go's checker is subtler, this one is more lenient. */
#include "expr/cel/checker.h"

const CelType *cel_type_error(Checker *checker, const Expr *expr, const char *format, ...)
{
    if (!checker->environment->unchecked) {
        va_list arguments;
        va_start(arguments, format);
        cel_compile_error(checker->compilation, expr->offset, "%s",
                          text_vformat(checker->scratch, format, arguments));
        va_end(arguments);
    }
    return cel_type(CEL_DYN);
}

static const char *shown(const Checker *checker, const CelType *type)
{
    return cel_type_text(checker->scratch, type);
}

static void make_constant(Expr *expr, CelValue value)
{
    expr->kind = EXPR_CONSTANT;
    expr->value = value;
    expr->operands.count = 0;
}

CelValue cel_fold(Checker *checker, Expr *expr)
{
    EACH (inner, expr->operands)
        if (inner->kind != EXPR_CONSTANT)
            return (CelValue){0};
    CelValue value = cel_step(&checker->folding, expr);
    if (cel_is_exhausted(&checker->folding))
        return (CelValue){0};
    if (!cel_failed(value))
        make_constant(expr, value);
    return value;
}

const CelType *cel_check_is(Checker *checker, Expr *expr, CelKind kind)
{
    const CelType *type = cel_check_expr(checker, expr);
    if (type->kind == kind)
        return type;
    if (!cel_is_dynamic(type))
        cel_type_error(checker, expr, "expected %s but found %s", cel_type(kind)->name,
                       shown(checker, type));
    return cel_type(kind);
}

static const CelLocal *find_local(const Checker *checker, const char *name)
{
    for (size_t i = checker->local_count; i-- > 0;)
        if (text_equal(checker->locals[i].name, name))
            return &checker->locals[i];
    return NULL;
}

/* NULL unless the whole chain of selections names a variable or a type. */
static const CelType *resolve_global(Checker *checker, Expr *expr)
{
    const Expr *root = expr;
    while (root->kind == EXPR_SELECT)
        root = operand(root, 0);
    const char *name = cel_dotted_name(checker->scratch, expr);
    if (!name || find_local(checker, root->name))
        return NULL;

    const CelVariable *variable = map_get(&checker->environment->variables, name);
    if (variable) {
        expr->kind = EXPR_VARIABLE;
        expr->slot = variable->slot;
        expr->operands.count = 0;
        return variable->type;
    }
    if (!cel_kind_named(name) && !TEXT_IS_ONE_OF(name, "net.IP", "net.CIDR"))
        return NULL;
    make_constant(expr, (CelValue){.kind = CEL_TYPE, .text = text_copy(checker->arena, name)});
    return cel_type(CEL_TYPE);
}

static const char *suggestion(const Checker *checker, const char *name, const Map *known)
{
    enum { MOST_COMPARED = 300 };
    if (known->entries.count > MOST_COMPARED)
        return "";
    Strings names = {0};
    EACH (entry, known->entries)
        PUSH(checker->scratch, &names, entry.key);
    const char *closest = text_closest(name, names);
    return closest ? text_format(checker->scratch, "; did you mean '%s'?", closest) : "";
}

static const CelType *check_name(Checker *checker, Expr *expr)
{
    const CelLocal *local = find_local(checker, expr->name);
    if (local) {
        expr->kind = EXPR_LOCAL;
        expr->slot = (size_t)(local - checker->locals);
        return local->type;
    }
    const CelType *type = resolve_global(checker, expr);
    return type ? type
                : cel_type_error(checker, expr, "undeclared reference to '%s'%s", expr->name,
                                 suggestion(checker, expr->name, &checker->environment->variables));
}

static const CelType *field_type(Checker *checker, const Expr *expr, const CelType *target)
{
    if (target->kind == CEL_MAP)
        return target->item;
    if (cel_is_dynamic(target))
        return cel_type(CEL_DYN);
    if (target->kind != CEL_OBJECT)
        return cel_type_error(checker, expr, "a %s has no field '%s'", shown(checker, target),
                              expr->name);
    const CelField *field = map_get(&target->fields, expr->name);
    if (field || target->open)
        return field ? field->type : cel_type(CEL_DYN);
    return cel_type_error(checker, expr, "undefined field '%s'%s", expr->name,
                          suggestion(checker, expr->name, &target->fields));
}

static const CelType *element_type(Checker *checker, const Expr *expr, const CelType *target)
{
    const CelType *index = cel_check_expr(checker, operand(expr, 1));
    const CelType *wanted = target->kind == CEL_LIST ? cel_type(CEL_INT) : target->key;
    if (cel_is_dynamic(target))
        return cel_type(CEL_DYN);
    if (wanted && cel_type_join(checker->scratch, wanted, index))
        return target->item;
    return cel_type_error(checker, expr, "a %s cannot be indexed by %s", shown(checker, target),
                          shown(checker, index));
}

/* Once a chain of selections is optional, it stays so. */
static const CelType *check_access(Checker *checker, Expr *expr)
{
    const CelType *target = cel_check_expr(checker, operand(expr, 0));
    bool chained = target->kind == CEL_OPTIONAL;
    if (chained)
        target = target->item;
    const CelType *type = expr->kind == EXPR_INDEX ? element_type(checker, expr, target)
                                                   : field_type(checker, expr, target);
    if (expr->kind == EXPR_HAS)
        return cel_type(CEL_BOOL);
    /* It may be a list or a map, and where overloads disagree cel-go says dyn. */
    if (expr->kind == EXPR_INDEX && cel_is_dynamic(target))
        return type;
    return chained || expr->optional ? cel_type_of(checker->arena, CEL_OPTIONAL, NULL, type) : type;
}

static const CelType *check_entry(Checker *checker, Expr *entry)
{
    return entry->if_present ? cel_check_is(checker, entry, CEL_OPTIONAL)->item
                             : cel_check_expr(checker, entry);
}

/* The common type of every `stride`th operand from `first` on. */
static const CelType *check_entries(Checker *checker, Expr *literal, size_t first, size_t stride)
{
    bool may_mix = checker->environment->mixed_literals || checker->in_format || literal->name;
    const CelType *common = cel_type(CEL_UNSET);
    for (size_t i = first; i < literal->operands.count; i += stride) {
        const CelType *type = check_entry(checker, operand(literal, i));
        if (!may_mix && !cel_type_same(common, type))
            cel_type_error(checker, operand(literal, i),
                           "a literal mixes %s and %s; wrap each entry in dyn()",
                           shown(checker, common), shown(checker, type));
        common = cel_type_join(checker->arena, common, type);
        if (!common)
            common = cel_type(CEL_DYN);
    }
    return common;
}

static const CelType *constructed_type(Checker *checker, const Expr *literal)
{
    bool is_patch = text_equal(literal->name, "JSONPatch");
    bool is_object =
        text_equal(literal->name, "Object") || text_starts_with(literal->name, "Object.");
    if (!checker->environment->constructors || !(is_patch || is_object))
        return cel_type_error(checker, literal, "undeclared reference to '%s'", literal->name);
    for (size_t i = 0; is_patch && i < literal->operands.count; i += 2) {
        const char *field = operand(literal, i)->value.text;
        if (!TEXT_IS_ONE_OF(field, "op", "from", "path", "value"))
            cel_type_error(checker, operand(literal, i), "undefined field '%s'", field);
    }
    CelType *type = cel_type_named(checker->arena, CEL_OBJECT, literal->name);
    type->open = true;
    return type;
}

static const CelType *check_literal(Checker *checker, Expr *expr)
{
    bool is_map = expr->kind == EXPR_MAP;
    const CelType *key = is_map ? check_entries(checker, expr, 0, 2) : NULL;
    const CelType *item = check_entries(checker, expr, is_map, 1 + (size_t)is_map);
    const CelType *type = expr->name
                              ? constructed_type(checker, expr)
                              : cel_type_of(checker->arena, is_map ? CEL_MAP : CEL_LIST, key, item);
    cel_fold(checker, expr);
    return type;
}

static const CelType *check_choice(Checker *checker, Expr *expr)
{
    cel_check_is(checker, operand(expr, 0), CEL_BOOL);
    const CelType *a = cel_check_expr(checker, operand(expr, 1));
    const CelType *b = cel_check_expr(checker, operand(expr, 2));
    const CelType *common = cel_type_join(checker->arena, a, b);
    return common ? common
                  : cel_type_error(checker, expr, "the branches of ?: differ: %s and %s",
                                   shown(checker, a), shown(checker, b));
}

static const CelType *infer(Checker *checker, Expr *expr)
{
    const CelType *type;
    switch (expr->kind) {
    case EXPR_NAME:
        return check_name(checker, expr);
    case EXPR_SELECT:
        type = resolve_global(checker, expr);
        return type ? type : check_access(checker, expr);
    case EXPR_HAS:
    case EXPR_INDEX:
        return check_access(checker, expr);
    case EXPR_CALL:
        type = cel_check_macro(checker, expr);
        return type ? type : cel_check_call(checker, expr);
    case EXPR_LIST:
    case EXPR_MAP:
        return check_literal(checker, expr);
    case EXPR_AND:
    case EXPR_OR:
        EACH (term, expr->operands)
            cel_check_is(checker, term, CEL_BOOL);
        return cel_type(CEL_BOOL);
    case EXPR_CHOICE:
        return check_choice(checker, expr);
    default:
        return cel_type(expr->value.kind);
    }
}

const CelType *cel_check_expr(Checker *checker, Expr *expr)
{
    const CelType *type = infer(checker, expr);
    expr->type = type;
    return type;
}

bool cel_check(const Compilation *compilation, const CelEnvironment *environment, Expr *root)
{
    enum { FOLDING_BUDGET = 20000 };
    Checker checker = {.compilation = compilation,
                       .environment = environment,
                       .arena = compilation->arena,
                       .scratch = arena_new(),
                       .folding = {.arena = compilation->arena, .budget = FOLDING_BUDGET}};
    cel_check_expr(&checker, root);
    arena_free(checker.scratch);
    return !compilation->error->message;
}
