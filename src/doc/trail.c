#include "doc/trail.h"

#include "base/buffer.h"

#include <string.h>

static void spell(Buffer *out, const Trail *trail)
{
    if (!trail)
        return;
    spell(out, trail->up);
    if (!trail->key)
        buffer_format(out, "[%zu]", trail->index);
    else if (strpbrk(trail->key, "./ "))
        buffer_format(out, "[%s]", trail->key);
    else
        buffer_format(out, "%s%s", trail->up ? "." : "", trail->key);
}

const char *trail_text(Arena *arena, const Trail *trail)
{
    Buffer out = buffer_new(arena);
    spell(&out, trail);
    return out.text;
}

const Trail *trail_copy(Arena *arena, const Trail *trail)
{
    if (!trail)
        return NULL;
    return arena_copy(arena, &(Trail){trail_copy(arena, trail->up), trail->key, trail->index},
                      sizeof(Trail));
}

size_t trail_depth(const Trail *trail)
{
    return trail ? 1 + trail_depth(trail->up) : 0;
}
