#include "engine/parts.h"

static const char *home_of(const char *kind, const char *ns, const char *name)
{
    return !*ns && text_equal(kind, "Namespace") ? name : ns;
}

static const char *home_of_identity(Identity id)
{
    return home_of(id.group_kind, id.ns, id.name);
}

Parts *parts_divide(Arena *arena, Manifests edits, size_t least_edits)
{
    Parts *parts = NEW(arena, Parts);
    Map sizes = {0};
    EACH (edit, edits) {
        ++*(size_t *)map_ensure(arena, &sizes, home_of_identity(edit->id), sizeof(size_t));
        if (!*home_of_identity(edit->id))
            map_add(arena, &parts->cluster_kinds, edit->id.group_kind);
    }
    size_t size = least_edits;
    EACH (home, sizes.entries) {
        if (size >= least_edits) {
            PUSH(arena, &parts->list,
                 (Part *)arena_copy(arena, &(Part){.all = parts}, sizeof(Part)));
            size = 0;
        }
        size += *(const size_t *)home.value;
        map_put(arena, &parts->owners, home.key, parts->list.items[parts->list.count - 1]);
    }
    EACH (edit, edits) {
        Part *part = map_get(&parts->owners, home_of_identity(edit->id));
        PUSH(arena, &part->edits, edit_at.index);
    }
    return parts;
}

bool part_owns(const Part *part, Identity id)
{
    return part && map_get(&part->all->owners, home_of_identity(id)) == part;
}

void part_needs_all(Part *part)
{
    if (part)
        part->all->are_entangled = true;
}

void part_reads(Part *part, const char *kind, const char *ns, const char *name)
{
    if (!part)
        return;
    const char *home = kind ? home_of(kind, ns, name) : ns;
    if (home && !*home && kind && !map_get(&part->all->cluster_kinds, kind))
        return;
    const Part *owner = home ? map_get(&part->all->owners, home) : NULL;
    if (!home || (owner && owner != part))
        part_needs_all(part);
}

/* Under "", a part owns only the kinds that it edits, since others read the rest unhindered. */
void part_writes(Part *part, Identity id)
{
    if (!part)
        return;
    if (!part_owns(part, id) ||
        (!*home_of_identity(id) && !map_get(&part->all->cluster_kinds, id.group_kind)))
        part_needs_all(part);
}

/* Every part settles "", but only those that look at a namespace settle that. */
void part_settles(Part *part, const char *ns, Identity id)
{
    if (!ns || (*ns && !text_equal(ns, id.ns)))
        part_needs_all(part);
}
