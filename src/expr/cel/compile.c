#include "base/utf8.h"
#include "doc/pointer.h"
#include "expr/cel/syntax.h"

void cel_declare(CelEnvironment *environment, const char *name, size_t slot, const CelType *type)
{
    CelVariable *variable = NEW(environment->arena, CelVariable);
    *variable = (CelVariable){slot, type};
    map_put(environment->arena, &environment->variables, name, variable);
}

bool cel_compile_error(const Compilation *compilation, size_t offset, const char *format, ...)
{
    if (compilation->error->message)
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(compilation->error->arena, format, arguments);
    va_end(arguments);

    size_t line = 1, line_start = 0;
    for (size_t i = 0; i < offset; i++)
        if (compilation->source.data[i] == '\n') {
            line++;
            line_start = i + 1;
        }
    Bytes before = {compilation->source.data + line_start, offset - line_start};
    return fail(compilation->error, "%s (at %zu:%zu)", message, line, utf8_count(before) + 1);
}

const CelProgram *cel_compile(const CelEnvironment *environment, Bytes source, Error *error)
{
    Compilation compilation = {environment->arena, source, error,
                               environment->release == CEL_EVERYTHING};
    if (utf8_count(source) > CEL_MAX_LENGTH) {
        fail(error, "it is longer than %d characters", CEL_MAX_LENGTH);
        return NULL;
    }
    Expr *root = cel_parse(&compilation);
    return root && cel_check(&compilation, environment, root) ? root : NULL;
}

const CelType *cel_result_type(const CelProgram *program)
{
    return program->type;
}

bool cel_reads(const CelProgram *program, size_t slot)
{
    EACH (inner, program->operands)
        if (cel_reads(inner, slot))
            return true;
    return program->kind == EXPR_VARIABLE && program->slot == slot;
}

Node cel_last_read(const CelRun *run, Node root)
{
    for (unsigned back = 1; back <= run->reads && back <= CEL_RECENT_READS; back++) {
        Node read = node_of(run->recent[(run->reads - back) % CEL_RECENT_READS]);
        if (pointer_to(run->arena, root, read))
            return read;
    }
    return root;
}
