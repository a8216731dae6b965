#include "base/map.h"

#include "base/hash.h"
#include "base/text.h"

/* Up to this many entries, a search beats hashing the key. */
enum { SMALL = 8 };

/* A slot holds an entry's index + 1, or 0. */
static uint32_t *probe(const Map *map, const char *key)
{
    size_t mask = map->slot_count - 1;
    for (size_t at = hash_text(0, key) & mask;; at = (at + 1) & mask)
        if (!map->slots[at] || text_equal(map->entries.items[map->slots[at] - 1].key, key))
            return &map->slots[at];
}

static MapEntry *find(const Map *map, const char *key)
{
    if (map->slots) {
        uint32_t slot = *probe(map, key);
        return slot ? &map->entries.items[slot - 1] : NULL;
    }
    EACH_REF (entry, map->entries)
        if (text_equal(entry->key, key))
            return entry;
    return NULL;
}

void *map_get(const Map *map, const char *key)
{
    const MapEntry *entry = find(map, key);
    return entry ? entry->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const char *key)
{
    MapEntry *entry = find(map, key);
    if (entry)
        return &entry->value;
    PUSH(arena, &map->entries, (MapEntry){key, NULL});
    size_t count = map->entries.count, indexed = count - 1;
    if (count > SMALL && count * 2 > map->slot_count) {
        map->slot_count = map->slot_count ? map->slot_count * 4 : 64;
        map->slots = NEW_ARRAY(arena, uint32_t, map->slot_count);
        indexed = 0;
    }
    for (; map->slots && indexed < count; indexed++)
        *probe(map, map->entries.items[indexed].key) = (uint32_t)indexed + 1;
    return &map->entries.items[count - 1].value;
}

void **map_slot_copied(Arena *arena, Map *map, const char *key)
{
    MapEntry *entry = find(map, key);
    return entry ? &entry->value : map_slot(arena, map, text_copy(arena, key));
}

void map_put(Arena *arena, Map *map, const char *key, const void *value)
{
    *map_slot(arena, map, key) = (void *)value;
}

void *map_ensure(Arena *arena, Map *map, const char *key, size_t size)
{
    void **slot = map_slot(arena, map, key);
    if (!*slot)
        *slot = arena_alloc(arena, size);
    return *slot;
}

bool map_add(Arena *arena, Map *map, const char *key)
{
    size_t before = map->entries.count;
    void **slot = map_slot(arena, map, key);
    if (!*slot)
        *slot = (void *)key;
    return map->entries.count > before;
}
