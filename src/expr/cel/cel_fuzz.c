/* The input is an expression, and after a NUL the YAML document that it knows as `self`. */
#include "doc/read.h"
#include "expr/cel/cel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    const char *text = text_slice(arena, (const char *)data, size);
    const char *document = strlen(text) < size ? text + strlen(text) + 1 : "{a: [{b: 1}, c, 2Gi]}";
    CelEnvironment environment = {.arena = arena,
                                  .release = CEL_EVERYTHING,
                                  .mixed_literals = size % 2,
                                  .constructors = true};
    cel_declare(&environment, "self", 0, cel_type(CEL_DYN));
    Error error = {.arena = arena};
    const CelProgram *program = cel_compile(&environment, (Bytes){text, strlen(text)}, &error);
    if (program) {
        CelValue self, failure;
        CelRun run = cel_run_new(arena, &self);
        self = cel_from_node(&run, read_yaml(arena, document).value, NULL);
        cel_estimate(program);
        cel_to_node(&run, cel_evaluate(&run, program), &failure);
    }
    arena_free(arena);
    return 0;
}
