#include "source/tree.h"

#include "doc/packed.h"
#include <git2.h>
#include <stdlib.h>

static Bytes read_origin(const Origin *origin, Arena *arena)
{
    Error ignored = {.arena = arena};
    return entry_bytes(arena, (const Entry *)origin, &ignored);
}

static char *append_name(const char *start, char *end, const char *name)
{
    if (end > start && end[-1] != '/' && *name)
        *end++ = '/';
    return stpcpy(end, name);
}

TreeEntry *tree_new(const Store *store, const char *directory, const char *name, EntryKind kind)
{
    /* Entries come and go one by one, so each is a block of its own, with its path at the end. */
    size_t path_length = strlen(directory) + (*directory && *name) + strlen(name);
    TreeEntry *made = calloc(1, sizeof(TreeEntry) + strlen(store->prefix) + path_length + 2);
    if (!made)
        out_of_memory();
    char *shown = (char *)(made + 1);
    char *end = append_name(shown, stpcpy(shown, store->prefix), directory);
    end = append_name(shown, end, name);
    made->entry =
        (Entry){{.path = shown, .read = read_origin}, end - path_length, end - strlen(name), kind};
    made->store = store;
    made->holders = 1;
    return made;
}

TreeEntry *tree_hold(TreeEntry *entry)
{
    entry->holders++;
    return entry;
}

void tree_release(void *entry)
{
    TreeEntry *held = entry;
    if (--held->holders)
        return;
    for (size_t i = 0; i < held->child_count; i++)
        tree_release(held->children[i]);
    arena_free(held->arena);
    free(held);
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(TreeEntry *const *)a)->entry.name, (*(TreeEntry *const *)b)->entry.name);
}

void tree_fill(TreeEntry *directory, TreeEntries children)
{
    size_t size = children.count * sizeof(TreeEntry *);
    directory->arena = arena_new_sized(size + sizeof(TreeEntry *));
    directory->children = arena_copy(directory->arena, children.items, size);
    directory->child_count = children.count;
    directory->loaded = true;
    for (size_t i = 1; i < children.count; i++) {
        if (by_name(&children.items[i - 1], &children.items[i]) > 0) {
            qsort(directory->children, children.count, sizeof(TreeEntry *), by_name);
            break;
        }
    }
}

Listing entry_list(const Entry *directory)
{
    TreeEntry *own = tree_entry(directory);
    if (directory->kind == ENTRY_DIRECTORY && !own->loaded)
        own->store->list(own);
    return (Listing){(const Entry *const *)own->children, own->child_count};
}

TreeEntry *tree_child(const TreeEntry *directory, const char *name, size_t length)
{
    size_t low = 0, high = directory ? entry_list(&directory->entry).count : 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const char *other = directory->children[middle]->entry.name;
        int order = strncmp(name, other, length);
        if (!order && !other[length])
            return directory->children[middle];
        if (order > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool tree_has_id(const TreeEntry *entry)
{
    static const ContentId unknown;
    return memcmp(&unknown, &entry->id, sizeof(unknown)) != 0;
}

bool tree_is(const TreeEntry *like, EntryKind kind, const ContentId *id)
{
    return like && like->entry.kind == kind && memcmp(&like->id, id, sizeof(*id)) == 0 &&
           tree_has_id(like);
}

Bytes entry_bytes(Arena *arena, const Entry *file, Error *error)
{
    const TreeEntry *own = tree_entry(file);
    if (file->kind == ENTRY_FILE || file->kind == ENTRY_LINK)
        return own->store->read(own, arena, error);
    fail(error, "it is a directory");
    return (Bytes){0};
}

static Documents parse(Arena *arena, TreeEntry *file, Bytes text)
{
    file->entry.origin.lacks_own_comments = text.data && !text_may_have_own_comments(text);
    return read_documents_as_go(arena, &file->entry.origin, text);
}

Documents entry_parse(const Entry *file, Bytes text)
{
    enum { LEAST = 256, MOST = 1 << 20 };
    TreeEntry *own = tree_entry(file);
    if (!own->loaded) {
        size_t guess = LEAST + text.length * 2;
        own->arena = arena_new_sized(guess < MOST ? guess : MOST);
        own->documents = parse(own->arena, own, text);
        own->loaded = true;
    }
    return own->documents;
}

Documents entry_parse_into(Arena *arena, const Entry *file)
{
    Arena *scratch = arena_new();
    Documents documents =
        parse(arena, tree_entry(file), entry_bytes(scratch, file, &(Error){.arena = scratch}));
    arena_free(scratch);
    return documents;
}

static bool recall_documents(TreeEntry *file)
{
    Bytes packed = content_cache_get(file->store->documents, &file->entry, TOPIC_DOCUMENTS);
    if (!packed.data)
        return false;
    Arena *arena = arena_new_sized(2 * packed.length);
    file->loaded = documents_unpack(arena, &file->entry.origin, packed, &file->documents);
    if (file->loaded)
        file->arena = arena;
    else
        arena_free(arena);
    return file->loaded;
}

/* What a filter made of a blob stays out of the cache, as git-crypt may have decrypted it. */
static bool is_as_in_git(const TreeEntry *file, Bytes text)
{
    git_oid oid;
    return !file->disk_size || (git_odb_hash(&oid, text.data, text.length, GIT_OBJECT_BLOB) == 0 &&
                                memcmp(oid.id, file->id.bytes, sizeof(ContentId)) == 0);
}

static void keep_documents(const TreeEntry *file, Bytes text, Arena *scratch)
{
    ContentCache *cache = file->store->documents;
    if (!content_cache_has_room(cache, &file->entry, text.length) || !is_as_in_git(file, text))
        return;
    Bytes packed = documents_pack(scratch, file->documents);
    if (packed.data)
        content_cache_put(cache, &file->entry, TOPIC_DOCUMENTS, packed);
}

Documents entry_documents(const Entry *file)
{
    TreeEntry *own = tree_entry(file);
    if (own->loaded || file->kind != ENTRY_FILE || recall_documents(own))
        return own->documents;
    Arena *scratch = arena_new();
    Error error = {.arena = scratch};
    Bytes text = entry_bytes(scratch, file, &error);
    entry_parse(file, text);
    if (text.data) {
        keep_documents(own, text, scratch);
    } else {
        own->problem = text_copy(own->arena, error.message);
        PUSH(own->arena, &own->documents,
             (Document){.problem = own->problem, .problem_at = {&file->origin, 1, 1, 2}});
    }
    arena_free(scratch);
    return own->documents;
}

Node entry_first_document(const Entry *file)
{
    Documents documents = entry_documents(file);
    return documents.count ? documents.items[0].strict_root : NO_NODE;
}

bool entry_is_parsed(const Entry *file)
{
    return tree_entry(file)->loaded;
}

const char *entry_problem(const Entry *entry)
{
    return tree_entry(entry)->problem;
}
