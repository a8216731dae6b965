/* The input is an expression, and after a NUL the YAML document that it knows as `self`. */
#include "base/fuzz.h"
#include "doc/read.h"
#include "expr/cel/cel.h"

static void fuzz(Arena *arena, Bytes input)
{
    const char *text = fuzz_part(&input);
    const char *document = input.length ? input.data : "{a: [{b: 1}, c, 2Gi]}";
    CelEnvironment environment = {.arena = arena,
                                  .release = CEL_EVERYTHING,
                                  .mixed_literals = strlen(text) % 2,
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
}
