#include "doc/difference.h"

/* What stood in the old document where the child at `index` of `now` stands. */
static Node counterpart(Node old, Node now, size_t index)
{
    if (node_is_map(now))
        return node_member(old, now.value->members[index].key);
    Node name = node_member(node_at(now, index), "name"), same_place = node_at(old, index);
    if (!node_exists(name) || node_equal(name, node_member(same_place, "name")))
        return same_place;
    return node_find(old, "name", node_text(name));
}

Node first_edit(Node old, Node now)
{
    for (size_t i = 0; node_type(old) == node_type(now) && i < node_count(now); i++) {
        Node was = counterpart(old, now, i);
        if (!node_equal(was, node_at(now, i)))
            return first_edit(was, node_at(now, i));
    }
    return now;
}

bool edits_location(Node old, Node now, Location location)
{
    if (node_equal(old, now))
        return false;
    if (location_equal(node_location(now), location))
        return true;
    for (size_t i = 0; i < node_count(now); i++)
        if (edits_location(counterpart(old, now, i), node_at(now, i), location))
            return true;
    return false;
}
