#include "engine/parts.h"

static const char *home_of(const char *kind, const char *ns, const char *name)
{
    return !*ns && text_equal(kind, "Namespace") ? name : ns;
}

static const char *home_of_identity(Identity id)
{
    return home_of(id.group_kind, id.ns, id.name);
}

typedef struct {
    const char *home;
    size_t edits;
    Part *part;
} Owned;

Parts *parts_divide(Arena *arena, Manifests edits, size_t least_edits)
{
    Parts *parts = NEW(arena, Parts);
    Owned **homes = NEW_ARRAY(arena, Owned *, edits.count), *last = NULL;
    EACH (edit, edits) {
        const char *home = home_of_identity(edit->id);
        if (!last || !text_equal(last->home, home))
            last = map_ensure(arena, &parts->owners, home, sizeof(Owned));
        last->home = home;
        last->edits++;
        homes[edit_at.index] = last;
        if (!*home)
            map_add(arena, &parts->cluster_kinds, edit->id.group_kind);
    }
    size_t size = least_edits;
    EACH (entry, parts->owners.entries) {
        Owned *owned = entry.value;
        if (size >= least_edits) {
            PUSH(arena, &parts->list,
                 (Part *)arena_copy(arena, &(Part){.all = parts}, sizeof(Part)));
            size = 0;
        }
        size += owned->edits;
        owned->part = parts->list.items[parts->list.count - 1];
    }
    for (size_t i = 0; i < edits.count; i++)
        PUSH(arena, &homes[i]->part->edits, i);
    return parts;
}

/* A part mostly asks for the same namespace as the time before. */
static const Part *owner_of(Part *part, const char *home)
{
    if (part->recent_home && text_equal(part->recent_home, home))
        return part;
    const Owned *owned = map_get(&part->all->owners, home);
    if (owned && owned->part == part)
        part->recent_home = owned->home;
    return owned ? owned->part : NULL;
}

bool part_owns(Part *part, Identity id)
{
    return part && owner_of(part, home_of_identity(id)) == part;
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
    const Part *owner = home ? owner_of(part, home) : NULL;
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
