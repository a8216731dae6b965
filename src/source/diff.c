#include "source/tree.h"

static bool is_directory(const Entry *entry)
{
    return entry && entry->kind == ENTRY_DIRECTORY;
}

static void compare(Arena *arena, const Entry *before, const Entry *after, EntryChanges *changes);

static void compare_children(Arena *arena, const Entry *before, const Entry *after,
                             EntryChanges *changes)
{
    Listing old = before ? entry_list(before) : (Listing){0};
    Listing new = after ? entry_list(after) : (Listing){0};
    for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
        int order = i == old.count                 ? 1
                    : j == new.count               ? -1
                    : old.items[i] == new.items[j] ? 0
                                                   : strcmp(old.items[i]->name, new.items[j]->name);
        const Entry *left = order <= 0 ? old.items[i++] : NULL;
        const Entry *right = order >= 0 ? new.items[j++] : NULL;
        compare(arena, left, right, changes);
    }
}

static void compare(Arena *arena, const Entry *before, const Entry *after, EntryChanges *changes)
{
    if (before == after)
        return;
    if (before && after && is_directory(before) != is_directory(after)) {
        compare(arena, before, NULL, changes);
        compare(arena, NULL, after, changes);
        return;
    }
    if (!is_directory(before) || !is_directory(after))
        PUSH(arena, changes, (EntryChange){before, after});
    compare_children(arena, before, after, changes);
}

EntryChanges snapshot_diff(Arena *arena, const Snapshot *before, const Snapshot *after)
{
    EntryChanges changes = {0};
    compare(arena, before ? &before->root->entry : NULL, &after->root->entry, &changes);
    return changes;
}
