#include "workspace/index/renders.h"

#include "base/hash.h"

typedef struct Memo {
    struct Memo *next; /* of the same name */
    Rendered *rendered;
    uint64_t key;
    uint64_t made, used; /* generations */
} Memo;

struct Renders {
    Arena *arena, *transient;
    Renderer *renderer;
    Snapshot *snapshot;
    RenderCache *cache, *former; /* in `transient` */
    uint64_t generation;
    Map memos, retired; /* from a root's name to its first Memo */
};

void dirty_paths_add(Arena *arena, DirtyPaths *dirty, EntryChange change)
{
    const char *path = (change.after ? change.after : change.before)->path;
    map_add(arena, dirty, path);
    if (!change.before || !change.after || change.before->kind != change.after->kind)
        map_add(arena, dirty, text_concat(arena, path_parent(arena, path), READ_LISTING, ""));
    do
        path = path_parent(arena, path);
    while (map_add(arena, dirty, text_concat(arena, path, READ_TREE, "")));
}

bool render_is_stale(const DirtyPaths *dirty, const Rendered *rendered)
{
    bool fewer = dirty->entries.count < rendered->reads.entries.count;
    EACH (entry, (fewer ? dirty : &rendered->reads)->entries)
        if (map_get(fewer ? &rendered->reads : dirty, entry.key))
            return true;
    return false;
}

bool render_reads(Arena *scratch, const Rendered *rendered, const char *path)
{
    if (!rendered)
        return false;
    bool reads = map_get(&rendered->reads, path) != NULL;
    while (!reads && *path) {
        path = path_parent(scratch, path);
        reads = map_get(&rendered->reads, text_concat(scratch, path, READ_TREE, "")) != NULL;
    }
    return reads;
}

uint64_t root_digest(const Root *root)
{
    uint64_t digest = hash_text(hash_number(root->digest, root->apply), root->path);
    return hash_text(digest, root->default_ns ? root->default_ns : "");
}

/* A render may borrow from the sources, so it is of no use once one of them is replaced. */
static uint64_t key_of(const Root *root)
{
    uint64_t key = root_digest(root);
    EACH (source, root->sources)
        key = hash_number(key, ((const Rendered *)source)->serial);
    return key;
}

static void free_memo(void *memo)
{
    arena_free(((Memo *)memo)->rendered->arena);
}

static void free_memos(void *renders)
{
    EACH (entry, ((Renders *)renders)->memos.entries) {
        for (Memo *memo = entry.value, *next; memo; memo = next) {
            next = memo->next;
            free_memo(memo);
        }
    }
}

Renders *renders_new(Arena *arena, Renderer *renderer)
{
    Renders *renders = NEW(arena, Renders);
    *renders = (Renders){.arena = arena, .renderer = renderer};
    arena_defer(arena, free_memos, renders);
    return renders;
}

static void retire(Renders *renders, const char *name, Memo *memo)
{
    void **first = map_slot(renders->transient, &renders->retired, name);
    memo->next = *first;
    *first = memo;
    arena_defer(renders->transient, free_memo, memo);
}

/* Retires those of a chain that `dirty` hits or, without one, that this state has not used. */
static Memo *sift(Renders *renders, const char *name, Memo *chain, const DirtyPaths *dirty)
{
    for (Memo **link = &chain; *link;) {
        Memo *memo = *link;
        if (dirty ? render_is_stale(dirty, memo->rendered) : memo->used != renders->generation) {
            *link = memo->next;
            retire(renders, name, memo);
        } else {
            link = &memo->next;
        }
    }
    return chain;
}

void renders_advance(Renders *renders, Arena *transient, Snapshot *snapshot,
                     const DirtyPaths *dirty)
{
    renders->transient = transient;
    renders->former = render_cache_new(transient, renders->snapshot);
    renders->cache = render_cache_new(transient, snapshot);
    renders->snapshot = snapshot;
    renders->retired = (Map){0};
    renders->generation++;
    EACH_REF (entry, renders->memos.entries)
        entry->value = sift(renders, entry->key, entry->value, dirty);
}

static Memo *find(const Map *memos, const Root *root)
{
    Memo *memo = map_get(memos, root->name);
    for (uint64_t key = memo ? key_of(root) : 0; memo && memo->key != key;)
        memo = memo->next;
    return memo;
}

static Memo *render(Renders *renders, RenderCache *cache, const Root *root)
{
    enum { TYPICAL_SIZE = 2048 };
    Arena *arena = arena_new_sized(TYPICAL_SIZE);
    Memo *memo = NEW(arena, Memo);
    *memo = (Memo){.rendered = job_run(arena, renders->renderer, cache, root),
                   .key = key_of(root),
                   .made = renders->generation};
    return memo;
}

Rendered *renders_get(Renders *renders, const Root *root)
{
    Memo *memo = find(&renders->memos, root);
    if (!memo) {
        memo = render(renders, renders->cache, root);
        void **first = map_slot_copied(renders->arena, &renders->memos, root->name);
        memo->next = sift(renders, root->name, *first, NULL);
        *first = memo;
    }
    memo->used = renders->generation;
    return memo->rendered;
}

bool renders_outlasted(const Renders *renders, const Root *root)
{
    const Memo *memo = find(&renders->memos, root);
    return memo && memo->made < renders->generation;
}

bool renders_retired(const Renders *renders, const Root *root)
{
    return find(&renders->retired, root) != NULL;
}

Rendered *renders_get_former(Renders *renders, const Root *root)
{
    Memo *memo = find(renders_outlasted(renders, root) ? &renders->memos : &renders->retired, root);
    if (!memo) {
        memo = render(renders, renders->former, root);
        retire(renders, root->name, memo);
    }
    return memo->rendered;
}
