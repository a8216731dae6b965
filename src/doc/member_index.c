#include "doc/member_index.h"

enum { SMALL_MAP = 24 };

MemberIndex member_index(Arena *arena, Node map)
{
    MemberIndex index = {.map = map};
    if (node_count(map) > SMALL_MAP)
        EACH_MEMBER (key, member, map)
            map_put(arena, &index.table, key, member.value);
    return index;
}

Node member_index_get(const MemberIndex *index, const char *key)
{
    return index->table.entries.count ? node_child(index->map, map_get(&index->table, key))
                                      : node_member(index->map, key);
}
