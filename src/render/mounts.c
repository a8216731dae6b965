#include "render/mounts.h"

bool mounts_ask(Mounts *mounts, Remote remote)
{
    Arena *scratch = arena_new();
    void **slot = map_slot_copied(mounts->arena, &mounts->names, remote_key(scratch, remote));
    arena_free(scratch);
    if (*slot)
        return false;
    *slot = text_copy(mounts->arena, "");
    PUSH(mounts->arena, &mounts->asked, remote_copy(mounts->arena, remote));
    return true;
}

static const char *mount(Mounts *mounts, Remote remote)
{
    Arena *arena = mounts->arena;
    const char *label = text_concat(arena, address_shown(arena, remote.url),
                                    *remote.version ? "@" : "", remote.version);
    label = text_replace(arena, text_replace(arena, label, "/", ":"), ">", "");
    const char *name = text_concat(arena, "<", label, ">");
    while (map_get(&mounts->snapshots, name))
        name = text_concat(arena, "<", label = text_concat(arena, label, "'", ""), ">");
    Snapshot *snapshot = remote_snapshot(arena, remote, name);
    map_put(arena, &mounts->snapshots, name, snapshot);
    return snapshot ? name : "";
}

const char *mounts_open(Mounts *mounts, Remote remote)
{
    Arena *scratch = arena_new();
    const char *key = remote_key(scratch, remote);
    if (mounts_ask(mounts, remote))
        map_put(mounts->arena, &mounts->names, key, mount(mounts, remote));
    const char *name = map_get(&mounts->names, key);
    arena_free(scratch);
    return *name ? name : NULL;
}

const char *mount_name_of(Arena *arena, const char *path)
{
    size_t length = *path == '<' ? strcspn(path, "/") : 0;
    return length && path[length - 1] == '>' ? text_slice(arena, path, length) : NULL;
}

Snapshot *mounts_snapshot(const Mounts *mounts, Snapshot *own, const char *path)
{
    if (*path != '<')
        return own;
    Arena *scratch = arena_new();
    const char *name = mount_name_of(scratch, path);
    Snapshot *mounted = name ? map_get(&mounts->snapshots, name) : NULL;
    arena_free(scratch);
    return mounted ? mounted : own;
}
