#include "systems/kyverno/classic/anchor.h"

const char *anchor_key(Arena *arena, const char *key)
{
    if (!anchor_of(key))
        return key;
    const char *inside = strchr(key, '(') + 1;
    return text_slice(arena, inside, strlen(inside) - 1);
}

bool anchor_within(Node pattern, const char *anchors)
{
    EACH_MEMBER (key, value, pattern)
        if ((anchor_of(key) && strchr(anchors, *key)) || anchor_within(value, anchors))
            return true;
    EACH_ITEM (item, pattern)
        if (anchor_within(item, anchors))
            return true;
    return false;
}
