#include "doc/revision.h"

/* Room for a few defaults, so that the members are seldom moved. */
enum { SPARE_MEMBERS = 6 };

static void begin_copy(Revision *revision)
{
    Node from = revision->from;
    Builder *copy = &revision->builder;
    *copy = (Builder){.arena = revision->arena, .place = from};
    copy->members.capacity = node_count(from) + (node_is_list(from) ? 0 : SPARE_MEMBERS);
    copy->members.items = NEW_ARRAY(revision->arena, Member, copy->members.capacity);
    for (size_t i = 0; i < revision->kept; i++)
        copy->members.items[i] =
            node_is_list(from) ? (Member){NULL, from.value->items[i]} : from.value->members[i];
    copy->members.count = revision->kept;
    revision->changed = true;
}

void revision_add(Revision *revision, const char *key, Node value)
{
    if (!revision->changed)
        begin_copy(revision);
    builder_put(&revision->builder, key, value);
}

Node revision_finish(Revision *revision, unsigned flags)
{
    if (!revision->changed)
        return revision->from;
    Builder *copy = &revision->builder;
    Node result = node_is_list(revision->from) ? builder_list(copy) : builder_map(copy);
    ((Value *)result.value)->flags = (uint8_t)flags; /* nobody else has seen it yet */
    return result;
}
