#include "kube/manifest.h"

#include "doc/edit.h"

Node object_with_metadata(Arena *arena, Node object, Node added)
{
    EACH_MEMBER (key, pairs, added) {
        Node metadata = node_member(object, "metadata"), own = node_member(metadata, key);
        /* Anything else is a fault, which must stay to be reported. */
        if (node_is_map(metadata) && (node_is_map(own) || !node_is_set(own)))
            object = node_put(arena, object, "metadata",
                              node_put(arena, metadata, key, node_put_all(arena, own, pairs)));
    }
    return object;
}
