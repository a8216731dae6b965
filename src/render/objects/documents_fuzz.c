/* The input is a plain file: it is skimmed, and its Lists, Templates and Secrets are opened. */
#include "base/fuzz.h"
#include "render/objects/documents.h"
#include "render/objects/skim.h"
#include "source/memory.h"

static void fuzz(Arena *arena, Bytes input)
{
    const char *text = text_slice(arena, input.data, input.length);
    ObjectKeys object_keys = {0};
    skim(arena, arena, text, "default", &object_keys);
    kinds_mentioned(arena, text);

    Renderer renderer = {.scopes.arena = arena, .default_ns = "default"};
    const Entry *file = entry_of_text(arena, "input.yaml", (Bytes){text, input.length});
    const RenderOutput *output = &documents_render(arena, &renderer, file, CAME_ACROSS)->output;
    fuzz_require(output->incomplete || (!output->findings.count && !output->skipped.count));
    EACH (manifest, output->manifests) {
        fuzz_require(node_is_map(manifest->object));
        if (text_equal(manifest->id.kind, "Secret"))
            EACH_MEMBER (key, value, node_member(manifest->object, "data"))
                fuzz_require(!node_is_scalar(value) || node_has_flag(value, VALUE_SECRET));
    }
}
