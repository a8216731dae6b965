/* format.dns1123Label().validate(name) and its like. */
#include "expr/cel/library/library.h"
#include "kube/format.h"

#define FORMAT "kubernetes.NamedFormat"

/* The value of a format holds only its name. */
static CelValue format_value(CelRun *run, const char *name)
{
    CelOpaque opaque = {FORMAT, {name, strlen(name)}};
    return cel_opaque(arena_copy(run->arena, &opaque, sizeof(opaque)));
}

/* `variant` is the function's own row in the table below. */
static CelValue constant(const CelCall *call)
{
    return format_value(call->run, cel_format_functions[call->variant].name + strlen("format."));
}

static CelValue named(const CelCall *call)
{
    const char *name = cel_terminated(call->run, call->args[0]);
    return string_format_find(name, FORMAT_IN_CEL)
               ? cel_some(call->run, format_value(call->run, name))
               : cel_none();
}

static CelValue validate(const CelCall *call)
{
    enum { PATTERN_COST = 100 };
    CelRun *run = call->run;
    const StringFormat *format =
        string_format_find(call->args[0].opaque->identity.data, FORMAT_IN_CEL);
    Bytes text = {cel_terminated(run, call->args[1]), call->args[1].length};
    Arena *scratch = arena_new();
    Map patterns = {0};
    const char *error = string_format_error(format, text, scratch, &patterns);
    cel_spend(run, patterns.entries.count * PATTERN_COST + text.length / 10);
    arena_free(scratch);
    if (!error)
        return cel_none();
    CelValues errors = {0};
    PUSH(run->arena, &errors, cel_text(error));
    return cel_some(run, cel_list(errors));
}

const CelFunction cel_format_functions[] = {
    {"format.dns1123Label", ": " FORMAT, constant, 0},
    {"format.dns1123Subdomain", ": " FORMAT, constant, 1},
    {"format.dns1035Label", ": " FORMAT, constant, 2},
    {"format.dns1123LabelPrefix", ": " FORMAT, constant, 3},
    {"format.dns1123SubdomainPrefix", ": " FORMAT, constant, 4},
    {"format.dns1035LabelPrefix", ": " FORMAT, constant, 5},
    {"format.qualifiedName", ": " FORMAT, constant, 6},
    {"format.labelValue", ": " FORMAT, constant, 7},
    {"format.uuid", ": " FORMAT, constant, 8},
    {"format.datetime", ": " FORMAT, constant, 9},
    {"format.uri", ": " FORMAT, constant, 10},
    {"format.byte", ": " FORMAT, constant, 11},
    {"format.date", ": " FORMAT, constant, 12},
    {"format.named", "string : optional<" FORMAT ">", named, 0},
    {".validate", FORMAT " string : optional<list<string>>", validate, 0},
    {0},
};
