/* Runs files of the JMESPath compliance suite, and prints each disagreement. */
#include "expr/jmespath/jmespath.h"

#include "doc/json.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const error_names[JMESPATH_UNKNOWN + 1] = {
    [JMESPATH_INVALID_TYPE] = "invalid-type",
    [JMESPATH_INVALID_VALUE] = "invalid-value",
    [JMESPATH_INVALID_ARITY] = "invalid-arity",
    [JMESPATH_UNKNOWN_FUNCTION] = "unknown-function",
};

static Node read_suite(Arena *arena, const char *path)
{
    json_error_t error;
    json_t *json = json_load_file(path, JSON_ALLOW_NUL, &error);
    if (!json) {
        fprintf(stderr, "%s\n", error.text);
        exit(2);
    }
    char *text = json_dumps(json, 0);
    Node suite = json_read(arena, text);
    free(text);
    json_decref(json);
    return suite;
}

static bool passes(Arena *arena, Node given, Node test)
{
    const char *text = node_text_at(test, "/expression");
    Error error = {.arena = arena};
    JmespathSearch search = {.arena = arena};
    const Jmespath *expression = jmespath_compile(arena, text, &error);
    Node result = expression ? jmespath_search(&search, expression, given) : NO_NODE;
    const char *failure = expression ? error_names[search.problem] : "syntax";
    if (failure ? node_is(node_get(test, "/error"), failure)
                : node_exists(result) && node_equal(result, node_get(test, "/result")))
        return true;
    printf("%s gave %s\n", json_write(arena, test, 0),
           failure ? failure : json_write(arena, result, 0));
    return false;
}

int main(int count, char **arguments)
{
    Arena *arena = arena_new();
    int passed = 0, total = 0;
    for (int i = 1; i < count; i++)
        EACH_ITEM (group, read_suite(arena, arguments[i]))
            EACH_ITEM (test, node_get(group, "/cases")) {
                passed += passes(arena, node_get(group, "/given"), test);
                total++;
            }
    printf("jmespath: %d of %d pass\n", passed, total);
    arena_free(arena);
    return total > 0 && passed == total ? 0 : 1;
}
