/* JSON pointers (RFC 6901). */
#ifndef DOC_POINTER_H
#define DOC_POINTER_H

#include "doc/node.h"

#define POINTER_MISS SIZE_MAX

/* `path` followed by a key, escaped, or by an index. */
char *pointer_add(Arena *arena, const char *path, const char *key);
char *pointer_add_index(Arena *arena, const char *path, size_t index);
/* The first token of `path`, which starts with "/", unescaped. */
char *pointer_first_key(Arena *arena, const char *path);

/* The pointer from `root` to `target`, found by identity; for an empty target, to its nearest
 * written ancestor. NULL where it is not in `root`. */
const char *pointer_to(Arena *arena, Node root, Node target);
/* Like pointer_to, in Kubernetes' notation: "spec.containers[0].image". */
const char *field_path_to(Arena *arena, Node root, Node target);

/* The index that a token spells, or POINTER_MISS. */
size_t pointer_index(const char *token);

/* Where the token ends if it spells `key`, else NULL. */
static inline const char *pointer_match(const char *token, const char *key)
{
    for (;; key++, token++) {
        /* Letters and digits lie between "/" and "~", and need no further look. */
        while (*token == *key && (unsigned char)(*token - '0') < '~' - '0')
            key++, token++;
        if (!*token || *token == '/')
            return *key ? NULL : token;
        char meant = *token;
        if (meant == '~' && (token[1] == '0' || token[1] == '1'))
            meant = *++token == '0' ? '~' : '/';
        if (meant != *key)
            return NULL;
    }
}

/* The position of the member that `token` names, or POINTER_MISS. Sets `rest` to what follows
 * it. */
static inline size_t pointer_member(const Value *map, const char *token, const char **rest)
{
    bool escaped = *token == '~' || *token == '/';
    for (size_t i = 0; i < map->length; i++) {
        const char *key = map->members[i].key;
        if ((*key == *token || escaped) && (*rest = pointer_match(token, key)))
            return i;
    }
    return POINTER_MISS;
}

/* Sets `index` to the child of `parent` that the first token of `path` names, or to POINTER_MISS,
 * and returns the rest of the path. */
static inline const char *pointer_step(Node parent, const char *path, size_t *index)
{
    const char *token = path + 1, *rest = NULL;
    *index = node_is_map(parent)    ? pointer_member(parent.value, token, &rest)
             : node_is_list(parent) ? pointer_index(token)
                                    : POINTER_MISS;
    return rest ? rest : token + strcspn(token, "/");
}

#endif
