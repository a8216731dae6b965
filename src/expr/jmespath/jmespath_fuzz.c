/* The input is an expression, and after a NUL the YAML document that it searches. */
#include "doc/json.h"
#include "doc/read.h"
#include "expr/jmespath/jmespath.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    const char *text = text_slice(arena, (const char *)data, size);
    const char *document = strlen(text) < size ? text + strlen(text) + 1 : "{a: [{b: 1}, c, 2Gi]}";
    Error error = {.arena = arena};
    const Jmespath *expression = jmespath_compile(arena, text, &error);
    JmespathSearch search = {.arena = arena, .kyverno = size % 2};
    if (expression)
        json_write(arena, jmespath_search(&search, expression, read_yaml(arena, document)), 0);
    arena_free(arena);
    return 0;
}
