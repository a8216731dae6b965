/* The input is an expression, and after a NUL the YAML document that it searches. */
#include "base/fuzz.h"
#include "doc/json.h"
#include "doc/read.h"
#include "expr/jmespath/jmespath.h"

static void fuzz(Arena *arena, Bytes input)
{
    const char *text = fuzz_part(&input);
    const char *document = input.length ? input.data : "{a: [{b: 1}, c, 2Gi]}";
    Error error = {.arena = arena};
    const Jmespath *expression = jmespath_compile(arena, text, &error);
    JmespathSearch search = {.arena = arena, .kyverno = strlen(text) % 2};
    if (expression)
        json_write(arena, jmespath_search(&search, expression, read_yaml(arena, document)), 0);
}
