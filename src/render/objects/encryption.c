#include "render/objects/encryption.h"

#include "doc/edit.h"

static bool is_encrypted(Node value)
{
    return node_is_string(value) && text_starts_with(node_text(value), "ENC[");
}

static Node flag_encrypted(Arena *arena, Node node)
{
    if (is_encrypted(node))
        return node_flagged(arena, node, VALUE_UNKNOWN);
    Editor children = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&children, i, flag_encrypted(arena, node_at(node, i)));
    return editor_finish(&children);
}

bool sops_has_encrypted(Node document)
{
    return node_is_map(node_member(document, "sops"));
}

Node sops_without_decrypting(Arena *arena, Node document)
{
    if (!sops_has_encrypted(document))
        return document;
    return flag_encrypted(arena, node_put(arena, document, "sops", NO_NODE));
}

bool sops_hides_identity(Node object)
{
    static const char *const paths[] = {"/apiVersion", "/kind", "/metadata/namespace",
                                        "/metadata/name"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (is_encrypted(node_get(object, paths[i])))
            return true;
    return false;
}

bool git_crypt_has_encrypted(Bytes content)
{
    static const char mark[] = "\0GITCRYPT";
    return content.length >= sizeof(mark) && memcmp(content.data, mark, sizeof(mark)) == 0;
}
