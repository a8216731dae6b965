/* Which overloads a call can mean, and what it then gives. */
#include "expr/cel/checker.h"
#include "expr/cel/library/library.h"

typedef VECTOR(const CelFunction *) Functions;

/* What A and B of a signature stand for. */
typedef struct {
    Arena *arena;
    const CelType *of[2];
} Bindings;

static void collect(Arena *arena, const CelFunction *table, const char *name, Functions *found)
{
    for (; table->name; table++)
        if (text_equal(table->name, name))
            PUSH(arena, found, table);
}

static Functions functions_named(const Checker *checker, const char *name, int release)
{
    Functions found = {0};
    EACH (table, checker->environment->functions)
        collect(checker->scratch, table, name, &found);
    if (checker->environment->constructors)
        collect(checker->scratch, cel_json_patch_functions, name, &found);
    for (const CelLibrary *library = cel_libraries; library->functions; library++)
        if (library->since <= release)
            collect(checker->scratch, library->functions, name, &found);
    return found;
}

static bool is_placeholder(const CelType *type)
{
    return type->kind == CEL_OPAQUE && !type->name[1];
}

static bool is_nullable(const CelType *type)
{
    return type->kind >= CEL_OPAQUE || type->kind == CEL_DURATION || type->kind == CEL_TIMESTAMP;
}

static bool bind(Bindings *bindings, const CelType *parameter, const CelType *argument)
{
    if (is_placeholder(parameter)) {
        const CelType **bound = &bindings->of[*parameter->name - 'A'];
        *bound = cel_type_join(bindings->arena, *bound, argument);
        return *bound != NULL;
    }
    if (!parameter->item)
        return argument->kind == CEL_NULL
                   ? is_nullable(parameter)
                   : cel_type_join(bindings->arena, parameter, argument) != NULL;
    bool dynamic = cel_is_dynamic(argument);
    if (!dynamic && argument->kind != parameter->kind)
        return false;
    /* As in cel-go, dyn fits any container and says nothing of what is inside. */
    return dynamic || (bind(bindings, parameter->item, argument->item) &&
                       (!parameter->key || bind(bindings, parameter->key, argument->key)));
}

static const CelType *substitute(const Bindings *bindings, const CelType *type)
{
    if (is_placeholder(type))
        return bindings->of[*type->name - 'A'];
    if (!type->item)
        return type;
    return cel_type_of(bindings->arena, type->kind,
                       type->key ? substitute(bindings, type->key) : NULL,
                       substitute(bindings, type->item));
}

/* What is left of a parameter when the call runs: its kind, or an opaque type's name. */
static const CelType *erased(Arena *arena, const CelType *parameter)
{
    if (is_placeholder(parameter))
        return cel_type(CEL_DYN);
    return parameter->kind == CEL_OPAQUE
               ? cel_type_named(arena, CEL_OPAQUE, text_copy(arena, parameter->name))
               : cel_type(parameter->kind);
}

/* Adds the overload to the call and returns its result, or NULL where the arguments do not fit. */
static const CelType *try_overload(Checker *checker, Expr *call, const CelFunction *function)
{
    Bindings bindings = {checker->arena, {cel_type(CEL_UNSET), cel_type(CEL_UNSET)}};
    Overload overload = {.function = function};
    const char *signature = function->signature;
    size_t count = 0;
    for (; *signature != ':'; signature++, count++) {
        if (count == call->operands.count)
            return NULL;
        const CelType *parameter = cel_type_read(checker->scratch, &signature);
        const CelType *argument =
            checker->environment->unchecked ? cel_type(CEL_DYN) : operand(call, count)->type;
        if (!bind(&bindings, parameter, argument))
            return NULL;
        overload.parameters[count] = erased(checker->arena, parameter);
    }
    if (count != call->operands.count)
        return NULL;
    PUSH(checker->arena, &call->overloads, overload);
    return substitute(&bindings, cel_type_parse(checker->arena, signature + strlen(": ")));
}

static const CelType *refuse_arguments(Checker *checker, const Expr *call)
{
    Strings types = {0};
    EACH (argument, call->operands)
        PUSH(checker->scratch, &types, cel_type_text(checker->scratch, argument->type));
    return cel_type_error(checker, call, "no overload of '%s' takes (%s)",
                          call->name + (*call->name == '.'),
                          text_join(checker->scratch, types, ", "));
}

static const CelType *refuse_name(Checker *checker, const Expr *call)
{
    const char *name = call->name + (*call->name == '.');
    if (!functions_named(checker, call->name, CEL_EVERYTHING).count)
        return cel_type_error(checker, call, "undeclared reference to the function '%s'", name);
    bool comes_later = functions_named(checker, call->name, CEL_EVERYTHING - 1).count;
    return cel_type_error(checker, call, "%s has no function '%s'%s",
                          comes_later ? "this release of Kubernetes" : "Kubernetes", name,
                          comes_later ? " for new expressions; see --kube-version" : "");
}

/* `sets.contains(a, b)` parses as a method of `sets`. */
static void resolve_namespace(Checker *checker, Expr *call)
{
    const char *space = cel_dotted_name(checker->scratch, operand(call, 0));
    const char *name = space ? text_concat(checker->scratch, space, call->name, "") : NULL;
    if (name && functions_named(checker, name, CEL_EVERYTHING).count) {
        call->name = text_copy(checker->arena, name);
        call->operands.items++;
        call->operands.count--;
    }
}

/* math.least(a, b, c) is math.least([a, b, c]). */
static void gather_arguments(Checker *checker, Expr *call)
{
    Expr *list = NEW(checker->arena, Expr);
    *list = (Expr){.kind = EXPR_LIST, .offset = call->offset, .operands = call->operands};
    memset(&call->operands, 0, sizeof call->operands);
    PUSH(checker->arena, &call->operands, list);
}

static void prepare(Checker *checker, Expr *call)
{
    int variant = call->overloads.items[0].function->variant;
    const Expr *pattern = variant == CEL_TAKES_PATTERN ? operand(call, 1) : NULL;
    if (pattern && pattern->kind == EXPR_CONSTANT && pattern->value.kind == CEL_STRING) {
        Error error = {.arena = checker->scratch};
        call->regex = cel_compile_pattern(checker->arena, pattern->value, &error);
        if (!call->regex)
            cel_type_error(checker, pattern, "bad regular expression: %s", error.message);
    }
    CelValue folded = cel_fold(checker, call);
    if (folded.kind == CEL_ERROR && variant == CEL_CHECKS_LITERAL)
        cel_type_error(checker, call, "%s", folded.text);
}

const CelType *cel_check_call(Checker *checker, Expr *call)
{
    if (*call->name == '.')
        resolve_namespace(checker, call);
    if (TEXT_IS_ONE_OF(call->name, "math.least", "math.greatest") && call->operands.count > 1)
        gather_arguments(checker, call);

    bool was_in_format = checker->in_format;
    checker->in_format |= text_equal(call->name, ".format");
    EACH (argument, call->operands)
        cel_check_expr(checker, argument);
    checker->in_format = was_in_format;

    Functions functions = functions_named(checker, call->name, checker->environment->release);
    if (!functions.count)
        return refuse_name(checker, call);
    const CelType *result = NULL;
    EACH (function, functions) {
        const CelType *type = try_overload(checker, call, function);
        if (type)
            result = !result || cel_type_same(result, type) ? type : cel_type(CEL_DYN);
    }
    if (!result)
        return refuse_arguments(checker, call);
    if (TEXT_IS_ONE_OF(call->name, ".or", ".orValue")) {
        call->kind = EXPR_FALLBACK;
        call->optional = text_equal(call->name, ".or");
    } else {
        prepare(checker, call);
    }
    return result;
}
