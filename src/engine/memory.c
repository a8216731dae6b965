/* What systems remember about a cluster and its objects. */
#include "engine/run.h"

struct Memory {
    Memory *next;
    const void *key;
    void *data;
    bool is_cache;
};

static void *recall(Arena *arena, Memory **list, const void *key, size_t size, bool is_cache)
{
    for (const Memory *memory = *list; memory; memory = memory->next)
        if (memory->key == key)
            return memory->data;
    Memory *memory = NEW(arena, Memory);
    *memory = (Memory){*list, key, arena_alloc(arena, size), is_cache};
    *list = memory;
    return memory->data;
}

void *cluster_state(Cluster *cluster, const void *key, size_t size)
{
    return recall(cluster->run->arena, &cluster->memories, key, size, false);
}

void *object_state(Cluster *cluster, const Object *object, const void *key, size_t size)
{
    return recall(cluster->run->arena, &entry_of(object)->memories, key, size, false);
}

void *object_cache(Cluster *cluster, const Object *object, const void *key, size_t size)
{
    return recall(cluster->run->arena, &entry_of(object)->memories, key, size, true);
}

void memory_forget_caches(StoreEntry *entry)
{
    for (Memory **link = &entry->memories; *link;) {
        if ((*link)->is_cache)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}
