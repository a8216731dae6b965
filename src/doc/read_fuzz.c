/* The input is a file. What is read must be written, and read again as the same data. */
#include "base/fuzz.h"
#include "base/utf8.h"
#include "doc/read.h"
#include "doc/write.h"

static bool is_text(Node node)
{
    for (size_t i = 0; i < node_count(node); i++) {
        const char *key = node_is_map(node) ? node.value->members[i].key : "";
        if (!utf8_is_valid((Bytes){key, strlen(key)}) || !is_text(node_at(node, i)))
            return false;
    }
    return utf8_is_valid(node_bytes(node));
}

static void fuzz(Arena *arena, Bytes input)
{
    static const Origin file = {.path = "input.yaml"};
    EACH (document, read_documents(arena, &file, input)) {
        fuzz_require(document.problem ? document.problem_at.line > 0 : node_exists(document.root));
        if (!node_is_map(document.root) || !is_text(document.root))
            continue;
        Buffer out = buffer_new(arena);
        yaml_write(&out, document.root, 0);
        fuzz_require(node_equal(read_yaml(arena, out.text), document.root));
        fuzz_require(*json_write(arena, document.root, 0) == '{');
    }
}
