/* The input is a label selector as text, and after a NUL the labels as YAML. */
#include "base/fuzz.h"
#include "doc/read.h"
#include "kube/selector.h"

static void fuzz(Arena *arena, Bytes input)
{
    Error error = {.arena = arena};
    Node selector = selector_parse(arena, fuzz_part(&input), &error);
    fuzz_require(node_exists(selector) == !error.message);
    Node labels = read_yaml(arena, input.length ? input.data : "{app: web}");
    selector_matches(selector, labels);
    selector_matches(labels, labels);
}
