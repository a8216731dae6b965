#include "workspace/index/plain_index.h"

#include "base/hash.h"

/* Most identities have one file, for which there is room. */
typedef struct {
    SourceFiles files;
    SourceFile *first;
} FileList;

static FileList *list_of(PlainIndex *index, const char *key)
{
    void **slot = map_slot_copied(index->arena, &index->identities, key);
    if (!*slot) {
        FileList *list = *slot = NEW(index->arena, FileList);
        list->files = (SourceFiles){&list->first, 0, 1};
    }
    return *slot;
}

static bool has_path_before(const void *file, const void *path)
{
    return strcmp((*(SourceFile *const *)file)->entry->path, path) < 0;
}

/* Where `file` is, or belongs. */
static size_t position(const SourceFiles *files, const SourceFile *file)
{
    return LOWER_BOUND(*files, file->entry->path, has_path_before);
}

/* Both say whether they changed anything. */
static bool shelve(Arena *arena, SourceFiles *files, SourceFile *file)
{
    size_t at = position(files, file), after = files->count - at;
    if (after && files->items[at] == file)
        return false;
    PUSH(arena, files, file);
    memmove(&files->items[at + 1], &files->items[at], after * sizeof(SourceFile *));
    files->items[at] = file;
    return true;
}

static bool unshelve(SourceFiles *files, const SourceFile *file)
{
    size_t at = position(files, file);
    if (at == files->count || files->items[at] != file)
        return false;
    memmove(&files->items[at], &files->items[at + 1], (--files->count - at) * sizeof(SourceFile *));
    return true;
}

/* `file` joins or leaves `others`. An exclusive or makes the same step undo itself. */
static void toggle_repeat(PlainIndex *index, const char *identity, const FileList *list,
                          const SourceFile *file, size_t others)
{
    uint64_t key = hash_text(0, identity);
    index->repeats ^= hash_text(key, file->entry->path);
    if (others == 1)
        index->repeats ^=
            hash_text(key, list->files.items[list->files.items[0] == file]->entry->path);
}

static SourceFiles *disturb(PlainIndex *index, const char *ns)
{
    void **slot = map_slot_copied(index->arena, &index->namespaces, ns);
    NamespaceFiles *list = *slot = *slot ? *slot : NEW(index->arena, NamespaceFiles);
    list->known.sources = NULL;
    return &list->files;
}

void plain_index_add(PlainIndex *index, SourceFile *file)
{
    const char *last_ns = NULL;
    EACH (object_key, file->object_keys) {
        FileList *list = list_of(index, object_key.key);
        if (shelve(index->arena, &list->files, file) && list->files.count > 1) {
            *map_slot_copied(index->arena, &index->repeated, object_key.key) = &list->files;
            toggle_repeat(index, object_key.key, list, file, list->files.count - 1);
        }
        if (identity_key_has_kind(object_key.key, "Namespace"))
            continue;
        if (!last_ns || !text_equal(last_ns, object_key.ns))
            shelve(index->arena, disturb(index, object_key.ns), file);
        last_ns = object_key.ns;
    }
    index->objects += file->object_keys.count;
}

void plain_index_remove(PlainIndex *index, SourceFile *file)
{
    EACH (object_key, file->object_keys) {
        FileList *list = map_get(&index->identities, object_key.key);
        if (unshelve(&list->files, file) && list->files.count)
            toggle_repeat(index, object_key.key, list, file, list->files.count);
        unshelve(disturb(index, object_key.ns), file);
    }
    index->objects -= file->object_keys.count;
}

SourceFiles plain_index_holders(const PlainIndex *index, const char *identity_key)
{
    const SourceFiles *files = map_get(&index->identities, identity_key);
    return files ? *files : (SourceFiles){0};
}

typedef struct {
    VECTOR(const FileList *) lists;
    size_t searched; /* how many of the index's identities */
} KindLists;

SourceFiles plain_index_kind(PlainIndex *index, Arena *arena, const char *kind)
{
    void **slot = map_slot_copied(index->arena, &index->kinds, kind);
    KindLists *known = *slot = *slot ? *slot : NEW(index->arena, KindLists);
    /* Identities are only ever added, so each is looked at once. */
    for (; known->searched < index->identities.entries.count; known->searched++) {
        MapEntry identity = index->identities.entries.items[known->searched];
        if (identity_key_has_kind(identity.key, kind))
            PUSH(index->arena, &known->lists, (const FileList *)identity.value);
    }
    SourceFiles files = {0};
    index->searches++;
    EACH (list, known->lists)
        EACH (file, list->files)
            if (file->last_search != index->searches) {
                file->last_search = index->searches;
                PUSH(arena, &files, file);
            }
    return files;
}
