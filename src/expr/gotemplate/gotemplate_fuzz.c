/* The input is a template, and after a NUL its data in YAML. */
#include "base/fuzz.h"
#include "doc/edit.h"
#include "doc/read.h"
#include "expr/gotemplate/gotemplate.h"

static void fuzz(Arena *arena, Bytes input)
{
    const char *text = fuzz_part(&input);
    Node data = read_yaml(arena, input.length ? input.data : "{a: {b: c}, l: [1, x, {y: 2.5}]}");
    uint64_t before = node_hash(data);
    GoTemplateRun run = {.arena = arena,
                         .host = (GoTemplateHost)(strlen(text) % 2),
                         .missing_key = (MissingKey)(strlen(text) % 3)};
    Node result = gotemplate_render(&run, node_from_text(arena, text), data);
    fuzz_require(run.problem ? run.message && !node_exists(result) : node_is_string(result));
    fuzz_require(node_hash(data) == before);
}
