/* Looks up many keys in one map without quadratic work. */
#ifndef DOC_MEMBER_INDEX_H
#define DOC_MEMBER_INDEX_H

#include "base/map.h"
#include "doc/node.h"

typedef struct {
    Node map;
    Map table; /* empty for a small map, which is searched */
} MemberIndex;

/* Anything but a map has no members. */
MemberIndex member_index(Arena *arena, Node map);
/* As node_member. */
Node member_index_get(const MemberIndex *index, const char *key);

#endif
