/* Runs files of CEL conformance tests. Each is a JSON list of {name, expr, bindings, unchecked,
 * value or error}, in which a value is a map from its type's name to its text. */
#include "expr/cel/cel.h"
#include "base/buffer.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double required_share = 0.98;

static CelValue read_value(Arena *arena, json_t *json);

static CelValue read_container(Arena *arena, json_t *json, bool is_map)
{
    CelValues items = {0};
    size_t index;
    json_t *item;
    json_array_foreach (json, index, item) {
        if (is_map)
            PUSH(arena, &items, read_value(arena, json_array_get(item, 0)));
        PUSH(arena, &items, read_value(arena, is_map ? json_array_get(item, 1) : item));
    }
    return is_map ? cel_map(items) : cel_list(items);
}

static CelValue read_bytes(Arena *arena, const char *hex)
{
    Buffer bytes = buffer_new(arena);
    for (; *hex; hex += 2)
        buffer_add_char(&bytes, (char)strtol(text_slice(arena, hex, 2), NULL, 16));
    return (CelValue){.kind = CEL_BYTES, .length = (uint32_t)bytes.length, .text = bytes.text};
}

static CelValue read_value(Arena *arena, json_t *json)
{
    CelKind kind = cel_kind_named(json_object_iter_key(json_object_iter(json)));
    json_t *inside = json_object_iter_value(json_object_iter(json));
    const char *text = json_string_value(inside);
    switch (kind) {
    case CEL_BOOL:
        return cel_bool(json_is_true(inside));
    case CEL_INT:
        return cel_int(strtoll(text, NULL, 10));
    case CEL_UINT:
        return cel_uint(strtoull(text, NULL, 10));
    case CEL_DOUBLE:
        return cel_double(strtod(text, NULL));
    case CEL_STRING:
        return cel_string(text, json_string_length(inside));
    case CEL_BYTES:
        return read_bytes(arena, text);
    case CEL_TYPE:
        return (CelValue){.kind = CEL_TYPE, .text = text};
    case CEL_LIST:
    case CEL_MAP:
        return read_container(arena, inside, kind == CEL_MAP);
    default:
        return cel_null();
    }
}

static CelValue evaluate(CelRun *run, json_t *test)
{
    CelEnvironment environment = {.arena = run->arena,
                                  .release = CEL_EVERYTHING,
                                  .mixed_literals = true,
                                  .unchecked = json_is_true(json_object_get(test, "unchecked"))};
    CelValues variables = {0};
    const char *name;
    json_t *binding;
    json_object_foreach (json_object_get(test, "bindings"), name, binding) {
        cel_declare(&environment, name, variables.count, cel_type(CEL_DYN));
        PUSH(run->arena, &variables, read_value(run->arena, binding));
    }
    run->variables = variables.items;

    json_t *source = json_object_get(test, "expr");
    Error error = {.arena = run->arena};
    const CelProgram *program = cel_compile(
        &environment, (Bytes){json_string_value(source), json_string_length(source)}, &error);
    return program ? cel_evaluate(run, program) : cel_error(run, "%s", error.message);
}

static bool is_expected(CelRun *run, CelValue result, json_t *expected)
{
    if (!expected)
        return result.kind == CEL_ERROR;
    CelValue wanted = read_value(run->arena, expected);
    if (result.kind == CEL_DOUBLE && wanted.kind == CEL_DOUBLE && isnan(wanted.real))
        return isnan(result.real);
    return result.kind == wanted.kind && cel_equal(run, result, wanted);
}

static bool passes(const char *path, json_t *test)
{
    CelRun run = cel_run_new(arena_new(), NULL);
    CelValue result = evaluate(&run, test);
    bool passed = is_expected(&run, result, json_object_get(test, "value"));
    if (!passed)
        printf("%s: %s: gives %s %s\n", path, json_string_value(json_object_get(test, "name")),
               cel_type_name(result), cel_failed(result) ? result.text : cel_show(&run, result));
    arena_free(run.arena);
    return passed;
}

int main(int argc, char **argv)
{
    int passed = 0, total = 0;
    for (int i = 1; i < argc; i++) {
        json_error_t error;
        json_t *tests = json_load_file(argv[i], JSON_ALLOW_NUL, &error), *test;
        if (!tests) {
            fprintf(stderr, "%s: %s\n", argv[i], error.text);
            return 2;
        }
        size_t index;
        json_array_foreach (tests, index, test) {
            passed += passes(argv[i], test);
            total++;
        }
        json_decref(tests);
    }
    printf("CEL: %d of %d pass\n", passed, total);
    return total && passed >= required_share * total ? 0 : 1;
}
