#include "source/memory.h"

#include "source/tree.h"

typedef struct {
    Store store;
    Bytes text;
} TextStore;

static Bytes read_text(const TreeEntry *entry, Arena *arena, Error *error)
{
    (void)arena, (void)error;
    return ((const TextStore *)entry->store)->text;
}

static Store *store_of(Arena *arena, Bytes text)
{
    TextStore *own = NEW(arena, TextStore);
    *own = (TextStore){{.prefix = "", .read = read_text}, text};
    return &own->store;
}

const Entry *entry_of_part(Arena *arena, const char *name, Bytes text, ContentCache *cache,
                           uint64_t offset)
{
    Store *store = store_of(arena, text);
    TreeEntry *file = tree_new(store, "", name, ENTRY_FILE);
    arena_defer(arena, tree_release, file);
    store->documents = cache;
    if (cache)
        memcpy(file->id.bytes, (const uint64_t[]){offset + 1, text.length}, 2 * sizeof(uint64_t));
    return &file->entry;
}

const Entry *entry_of_text(Arena *arena, const char *name, Bytes text)
{
    return entry_of_part(arena, name, text, NULL, 0);
}

Snapshot *snapshot_of_texts(Arena *arena, Node files)
{
    Leaves leaves = {0};
    EACH_MEMBER (path, text, files)
        PUSH(arena, &leaves,
             (Leaf){.path = path, .kind = ENTRY_FILE, .store = store_of(arena, node_bytes(text))});
    return tree_assemble(arena, store_of(arena, (Bytes){0}), leaves);
}
