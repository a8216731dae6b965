#include "doc/gather.h"

#include "doc/pointer.h"

static void gather(Arena *arena, Node from, const char *path, Nodes *found)
{
    while (*path == '/' && node_exists(from)) {
        const char *rest = pointer_match(path + 1, "*");
        if (rest) {
            EACH_ITEM (item, from)
                gather(arena, item, rest, found);
            return;
        }
        size_t index;
        path = pointer_step(from, path, &index);
        from = node_at(from, index);
    }
    if (node_is_set(from))
        PUSH(arena, found, from);
}

Nodes node_gather(Arena *arena, Node from, const char *path)
{
    Nodes found = {0};
    gather(arena, from, path, &found);
    return found;
}
