#include "systems/kubernetes/policy/body.h"

#include "systems/kubernetes/policy/inputs.h"

typedef struct {
    Arena *arena;
    const PolicyDialect *dialect;
    CelEnvironment environment;
    PolicyBody *body;
} Compiler;

PolicyParts policy_parts(Node spec)
{
    return (PolicyParts){.conditions = node_member(spec, "matchConditions"),
                         .variables = node_member(spec, "variables"),
                         .validations = node_member(spec, "validations"),
                         .annotations = node_member(spec, "auditAnnotations"),
                         .mutations = node_member(spec, "mutations"),
                         .has_params = node_has(spec, "/paramKind")};
}

static void add_error(Compiler *compiler, Node at, const char *message)
{
    PUSH(compiler->arena, &compiler->body->faults, (ClauseError){at, message});
}

/* Where two constructed types meet, the checker keeps only that it is an object. */
static bool gives(const char *type, const char *wanted, bool lenient)
{
    return text_equal(type, wanted) ||
           (text_equal(type, "object") && text_equal(wanted, "Object")) ||
           (text_equal(type, "list(object)") && text_equal(wanted, "list(JSONPatch)")) ||
           (text_equal(type, "null_type") && text_equal(wanted, "string")) ||
           (lenient && TEXT_IS_ONE_OF(type, "dyn", "list(dyn)"));
}

/* `wanted` is the type that it must be known to give, or NULL for any. */
static const CelProgram *compile(Compiler *compiler, Node source, const char *wanted)
{
    Arena *arena = compiler->arena;
    const PolicyDialect *dialect = compiler->dialect;
    Bytes text = node_bytes(source);
    if (!text.length || node_has_flag(source, VALUE_UNKNOWN))
        return NULL;
    compiler->body->reads_server_fields |= inputs_name_server_field(text.data);

    Error error = {.arena = arena};
    const CelProgram *program = cel_compile(&compiler->environment, text, &error);
    if (!program) {
        add_error(compiler, source, text_concat(arena, "does not compile: ", error.message, ""));
        return NULL;
    }
    const char *type = cel_type_text(arena, cel_result_type(program));
    if (!wanted || gives(type, wanted, dialect->lenient))
        return program;
    bool is_bare = text_equal(type, "dyn") && text_equal(wanted, "bool");
    add_error(compiler, source,
              text_format(arena, "must be known to give %s, but gives %s%s", wanted, type,
                          is_bare ? "; compare it, as in (...) == true" : ""));
    return NULL;
}

static Clause compile_clause(Compiler *compiler, Node written, const char *path, const char *wanted)
{
    Node source = node_get(written, path);
    return (Clause){written, source, compile(compiler, source, wanted), NULL};
}

static Clauses compile_list(Compiler *compiler, Node list, const char *wanted)
{
    Clauses clauses = {0};
    EACH_ITEM (entry, list) {
        Clause clause = compile_clause(compiler, entry, "/expression", wanted);
        clause.message = compile(compiler, node_member(entry, "messageExpression"), "string");
        PUSH(compiler->arena, &clauses, clause);
    }
    return clauses;
}

static bool is_identifier(const char *name)
{
    static const char letters[] = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return strspn(name, letters) == strlen(name) && (*name < '0' || *name > '9');
}

/* Each sees those before it. `variables.name` goes straight to its slot. */
static void compile_variables(Compiler *compiler, Node list)
{
    Arena *arena = compiler->arena;
    CelType *all = cel_type_named(arena, CEL_OBJECT, "variables");
    cel_declare(&compiler->environment, "variables", SLOT_VARIABLES, all);
    EACH_ITEM (entry, list) {
        const char *name = node_text_at(entry, "/name");
        if (!is_identifier(name) && !compiler->dialect->lenient)
            add_error(compiler, node_member(entry, "name"), "must be an identifier of CEL");
        Clause clause = compile_clause(compiler, entry, "/expression", NULL);
        const CelType *type = clause.program ? cel_result_type(clause.program) : cel_type(CEL_DYN);
        type = inputs_variable_type(arena, type, 0);
        cel_type_add_field(arena, all, name, (CelField){name, type});
        cel_declare(&compiler->environment, text_concat(arena, "variables.", name, ""),
                    SLOT_FIRST_VARIABLE + entry_at.index, type);
        PUSH(arena, &compiler->body->variables, clause);
    }
}

static void compile_mutations(Compiler *compiler, Node list)
{
    EACH_ITEM (entry, list) {
        Clause clause =
            node_is(node_member(entry, "patchType"), "JSONPatch")
                ? compile_clause(compiler, entry, "/jsonPatch/expression", "list(JSONPatch)")
                : compile_clause(compiler, entry, "/applyConfiguration/expression", "Object");
        PUSH(compiler->arena, &compiler->body->mutations, clause);
    }
}

PolicyBody *policy_compile(Arena *arena, const PolicyDialect *dialect, PolicyParts parts)
{
    PolicyBody *body = NEW(arena, PolicyBody);
    Compiler compiler = {arena, dialect, .body = body};
    CelEnvironment *environment = &compiler.environment;
    *environment =
        (CelEnvironment){.arena = arena,
                         .release = dialect->release,
                         .mixed_literals = dialect->lenient,
                         .constructors = dialect->lenient && node_exists(parts.mutations)};
    body->lenient = dialect->lenient;
    inputs_declare(environment, parts.has_params, dialect->lenient);
    for (const CelFunction *const *table = dialect->functions; table && *table; table++)
        PUSH(arena, &environment->functions, *table);
    if (dialect->guest)
        cel_declare(environment, dialect->guest, SLOT_GUEST, cel_type(CEL_DYN));

    if (!dialect->lenient)
        body->conditions = compile_list(&compiler, parts.conditions, "bool");
    compile_variables(&compiler, parts.variables);
    if (dialect->lenient)
        body->conditions = compile_list(&compiler, parts.conditions, "bool");
    body->validations = compile_list(&compiler, parts.validations, "bool");
    body->actions = compile_list(&compiler, parts.actions, NULL);
    EACH_ITEM (annotation, parts.annotations)
        compile_clause(&compiler, annotation, "/valueExpression",
                       dialect->lenient ? NULL : "string");
    environment->constructors = true;
    compile_mutations(&compiler, parts.mutations);
    return body;
}
