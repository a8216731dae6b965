/* The input is a document and, after a NUL, a patch: it is tried as a JSON patch and as a
 * strategic merge. */
#include "base/fuzz.h"
#include "doc/edit.h"
#include "doc/patch.h"
#include "doc/read.h"
#include "kube/strategic_merge.h"

static void fuzz(Arena *arena, Bytes input)
{
    unsigned variant = (unsigned)input.length;
    Node document = read_yaml(arena, fuzz_part(&input)),
         patch = read_yaml(arena, fuzz_part(&input));
    if (!node_is_map(document) || !node_exists(patch))
        return;
    Error error = {.arena = arena};
    Node patched = patch_apply(arena, document, patch, variant % 16, &error, NULL);
    fuzz_require(node_exists(patched) == !error.message);

    Node pod =
        node_set_text(arena, node_set_text(arena, document, "/apiVersion", "v1"), "/kind", "Pod");
    strategic_merge(arena, pod, patch, &error, NULL);
}
