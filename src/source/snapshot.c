#include "source/tree.h"

enum { MOST_LINKS = 40 };

typedef struct {
    Snapshot *snapshot;
    Arena *arena; /* NULL until it is needed */
    Strings *trail;
    Miss miss;
} Lookup;

Snapshot *tree_snapshot(Arena *arena, TreeEntry *root)
{
    Snapshot *snapshot = NEW(arena, Snapshot);
    *snapshot = (Snapshot){.arena = arena, .root = root};
    arena_defer(arena, tree_release, root);
    return snapshot;
}

static TreeEntry *ancestor(Snapshot *snapshot, size_t levels)
{
    TreeEntries *known = &snapshot->ancestors;
    while (known->count < levels) {
        const char *below = known->count ? known->items[known->count - 1]->entry.path : "";
        TreeEntry *above = tree_new(snapshot->root->store, below, "..", ENTRY_DIRECTORY);
        arena_defer(snapshot->arena, tree_release, above);
        PUSH(snapshot->arena, known, above);
    }
    return levels ? known->items[levels - 1] : snapshot->root;
}

static void *missed(Lookup *lookup, Miss miss)
{
    lookup->miss = miss;
    return NULL;
}

/* Goes as far as the end of `*path` or the first link, and leaves the rest in `*path`. */
static const TreeEntry *descend(Lookup *lookup, const char **path)
{
    size_t levels = 0;
    for (const char *rest; path_leaves(*path); *path = rest + (*rest == '/')) {
        if (**path == '/' || !lookup->snapshot->open_above || ++levels > TREE_MAX_DEPTH)
            return missed(lookup, MISS_OUTSIDE);
        rest = *path + 2;
    }
    const TreeEntry *at = ancestor(lookup->snapshot, levels);
    while (at && **path && at->entry.kind == ENTRY_DIRECTORY) {
        size_t length = strcspn(*path, "/");
        at = tree_child(at, *path, length);
        *path += length + ((*path)[length] == '/');
    }
    if (at && at->entry.kind == ENTRY_SUBMODULE)
        return missed(lookup, MISS_SUBMODULE);
    return at && (!**path || at->entry.kind == ENTRY_LINK) ? at : missed(lookup, MISS_ABSENT);
}

static const Entry *resolve(Lookup *lookup, const char *path)
{
    for (int links = 0; links <= MOST_LINKS; links++) {
        const char *rest = path;
        const TreeEntry *at = descend(lookup, &rest);
        if (lookup->trail) {
            PUSH(lookup->arena, lookup->trail, path);
            if (*rest) /* the part of it where the way ended */
                PUSH(lookup->arena, lookup->trail,
                     path_clean(lookup->arena,
                                text_slice(lookup->arena, path, (size_t)(rest - path))));
        }
        if (!at || at->entry.kind != ENTRY_LINK)
            return at ? &at->entry : NULL;

        Arena *arena = lookup->arena = lookup->arena ? lookup->arena : arena_new();
        Error error = {.arena = arena};
        const char *target = entry_bytes(arena, &at->entry, &error).data;
        if (!target)
            return missed(lookup, MISS_ABSENT);
        target = path_join(arena, path_parent(arena, at->entry.path), target);
        if (path_leaves(target))
            return missed(lookup, MISS_OUTSIDE);
        path = path_join(arena, target, rest);
    }
    return missed(lookup, MISS_LOOP);
}

const Entry *snapshot_trace(Snapshot *snapshot, const char *path, Miss *miss, Arena *arena,
                            Strings *trail)
{
    Lookup lookup = {snapshot, arena, trail, MISS_ABSENT};
    const Entry *found = resolve(&lookup, path);
    if (!arena)
        arena_free(lookup.arena);
    if (miss)
        *miss = lookup.miss;
    return found;
}

const Entry *snapshot_find(Snapshot *snapshot, const char *path, Miss *miss)
{
    return snapshot_trace(snapshot, path, miss, NULL, NULL);
}

const char *miss_text(Miss miss)
{
    static const char *const texts[] = {
        [MISS_ABSENT] = "does not exist",
        [MISS_OUTSIDE] = "leads outside the repository",
        [MISS_LOOP] = "is a loop of symbolic links",
        [MISS_SUBMODULE] = "lies in a submodule",
    };
    return texts[miss];
}
