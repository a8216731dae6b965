/* The input is YAML: the old manifest, and a new one to apply over it. */
#include "base/fuzz.h"
#include "doc/read.h"
#include "kube/decode.h"
#include "kube/ownership.h"

static void apply(Arena *arena, Node last, Node wanted, bool server_side)
{
    const Schema *schema =
        schema_of(node_text_at(wanted, "/apiVersion"), node_text_at(wanted, "/kind"));
    Decoder decoder = {.arena = arena, .release = RELEASE_NEWEST};
    Merger merger = {.arena = arena, .server_side = server_side};
    Sides sides = {last, decode(&decoder, schema, last, NULL), wanted};
    Node merged = apply_merge(&merger, schema, sides, NULL);
    if (server_side) {
        ownership_last_applied(&(Ownership){.arena = arena}, sides.stored);
        merged = ownership_restore_others(&(Ownership){.arena = arena}, schema, sides, merged);
    }
    /* Skipping what is marked as decoded must not change the outcome. */
    Node stored = decode(&decoder, schema, merged, NULL);
    decoder.decode_again = true;
    fuzz_require(node_equal(stored, decode(&decoder, schema, merged, NULL)));
}

static void fuzz(Arena *arena, Bytes input)
{
    Documents documents = read_documents(arena, NULL, input);
    if (documents.count)
        apply(arena, documents.items[0].root, documents.items[documents.count - 1].root,
              input.length % 2);
}
