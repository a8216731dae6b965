/* The input is a document and, after a NUL, a patch: it is tried as a JSON patch, as a strategic
 * merge, and as a manifest to apply. */
#include "base/fuzz.h"
#include "doc/edit.h"
#include "doc/patch.h"
#include "doc/read.h"
#include "kube/apply.h"
#include "kube/decode.h"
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
    Merger merger = {.arena = arena, .server_side = variant % 2};
    Sides sides = {
        .last = pod, .stored = decode_object(arena, RELEASE_NEWEST, pod), .wanted = patch};
    if (node_is_map(patch))
        apply_merge(&merger, schema_of("v1", "Pod"), sides, NULL);
}
