/* The input is files between NULs, each with its path on its first line. The top one is built. */
#include "base/fuzz.h"
#include "doc/edit.h"
#include "render/renderers.h"

static bool clashes(Arena *arena, Node files, const char *path)
{
    EACH_MEMBER (other, text, files)
        if (text_starts_with(other, text_concat(arena, path, "/", "")) ||
            text_starts_with(path, text_concat(arena, other, "/", "")))
            return true;
    return false;
}

static bool is_plain_path(Arena *arena, const char *path)
{
    EACH (name, text_split(arena, path, '/'))
        if (TEXT_IS_ONE_OF(name, "", ".", ".."))
            return false;
    return true;
}

static void fuzz(Arena *arena, Bytes input)
{
    Node files = node_empty_map();
    while (input.length) {
        const char *file = fuzz_part(&input), *end = file + strcspn(file, "\n");
        const char *path = text_slice(arena, file, (size_t)(end - file));
        if (*end && is_plain_path(arena, path) && !clashes(arena, files, path))
            files = node_put(arena, files, path, node_from_text(arena, end + 1));
    }
    Root root = {.name = "top", .path = "", .render = kustomize_render};
    const RenderOutput *output = root_render(arena, snapshot_of_texts(arena, files), &root);
    fuzz_require(!output->incomplete || output->findings.count || output->skipped.count);
}
