#include "doc/pointer.h"

#include "base/buffer.h"

static void add_key(Buffer *path, const char *key)
{
    buffer_add_char(path, '/');
    for (; *key; key++) {
        if (*key == '~' || *key == '/')
            buffer_add(path, *key == '~' ? "~0" : "~1");
        else
            buffer_add_char(path, *key);
    }
}

char *pointer_add(Arena *arena, const char *path, const char *key)
{
    if (!strpbrk(key, "~/"))
        return text_concat(arena, path, "/", key);
    Buffer out = buffer_new(arena);
    buffer_add(&out, path);
    add_key(&out, key);
    return out.text;
}

char *pointer_add_index(Arena *arena, const char *path, size_t index)
{
    return text_concat(arena, path, "/", text_from_int(arena, (int64_t)index));
}

char *pointer_first_key(Arena *arena, const char *path)
{
    char *key = text_slice(arena, path + 1, strcspn(path + 1, "/")), *out = key;
    for (const char *in = key; *in; in++) {
        if (*in == '~' && (in[1] == '0' || in[1] == '1'))
            *out++ = *++in == '0' ? '~' : '/';
        else
            *out++ = *in;
    }
    *out = '\0';
    return key;
}

size_t pointer_index(const char *token)
{
    size_t digits = strspn(token, "0123456789"), index = 0;
    if (!digits || digits > 9 || (token[digits] && token[digits] != '/'))
        return POINTER_MISS;
    for (; digits; digits--)
        index = index * 10 + (size_t)(*token++ - '0');
    return index;
}

/* Fills `trail` with the positions that lead to `target`, innermost first. Defaults share their
 * values, so only the written ancestor tells two of them apart. */
typedef VECTOR(size_t) Trail;

static bool search(Arena *arena, Node at, Node target, Trail *trail)
{
    const Value *wanted = target.value ? target.value : target.nearest;
    if (at.value == wanted && (at.nearest == target.nearest || !target.nearest))
        return true;
    for (size_t i = 0; i < node_count(at); i++) {
        if (search(arena, node_at(at, i), target, trail)) {
            PUSH(arena, trail, i);
            return true;
        }
    }
    return false;
}

static const char *path_to(Arena *arena, Node at, Node target, bool as_field)
{
    Trail trail = {0};
    if (!node_exists(at) || !search(arena, at, target, &trail))
        return NULL;
    Buffer path = buffer_new(arena);
    while (trail.count) {
        size_t index = trail.items[--trail.count];
        const char *key = node_is_map(at) ? at.value->members[index].key : NULL;
        if (!key)
            buffer_format(&path, as_field ? "[%zu]" : "/%zu", index);
        else if (!as_field)
            add_key(&path, key);
        else if (strpbrk(key, "./"))
            buffer_format(&path, "[%s]", key);
        else
            buffer_format(&path, "%s%s", path.length ? "." : "", key);
        at = node_at(at, index);
    }
    return path.text;
}

const char *pointer_to(Arena *arena, Node root, Node target)
{
    return path_to(arena, root, target, false);
}

const char *field_path_to(Arena *arena, Node root, Node target)
{
    return path_to(arena, root, target, true);
}
