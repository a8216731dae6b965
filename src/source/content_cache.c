#include "source/content_cache.h"

#include "source/cache.h"
#include "source/tree.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Learning a byte anew costs about as much as writing fifty. Every run reads the whole cache, so it
 * must stay small beside what it saves. */
enum { BYTES_FOR_EACH_NEW = 50, MOST_BYTES = 32 << 20 };

/* On disk, each is followed by its texts, and they are in order of name. */
typedef struct {
    struct {
        ContentId id;
        unsigned char
            disk_size[sizeof(uint32_t)]; /* tells an unlocked git-crypt file from a locked one */
        unsigned char topic;
    } name;
    unsigned char length[sizeof(uint32_t)];
} RecordHead;

typedef struct {
    const RecordHead *head;
    bool is_used;
} Record;

typedef VECTOR(Record) Records;

struct ContentCache {
    Arena *arena;
    CacheArea area;
    const char *key;
    pthread_mutex_t lock;
    bool is_read;
    Records stored, added;
    size_t stored_bytes;
    atomic_size_t added_bytes;
};

static RecordHead head_for(const Entry *file, ContentTopic topic, uint32_t length)
{
    const TreeEntry *own = tree_entry(file);
    RecordHead head = {.name = {.id = own->id, .topic = (unsigned char)topic}};
    memcpy(head.name.disk_size, &own->disk_size, sizeof(own->disk_size));
    memcpy(head.length, &length, sizeof(length));
    return head;
}

static Bytes texts_of(const RecordHead *head)
{
    uint32_t length;
    memcpy(&length, head->length, sizeof(length));
    return (Bytes){(const char *)(head + 1), length};
}

static int by_name(const void *a, const void *b)
{
    const RecordHead *left = ((const Record *)a)->head, *right = ((const Record *)b)->head;
    return memcmp(&left->name, &right->name, sizeof(left->name));
}

static void read_records(ContentCache *cache)
{
    Bytes all = cache_get(cache->arena, cache->area, cache->key);
    cache->is_read = true;
    cache->stored_bytes = all.length;
    for (size_t at = 0; all.length - at >= sizeof(RecordHead);) {
        const RecordHead *head = (const RecordHead *)(all.data + at);
        Bytes texts = texts_of(head);
        at += sizeof(RecordHead);
        if (texts.length > all.length - at || (texts.length && texts.data[texts.length - 1]))
            return;
        at += texts.length;
        PUSH(cache->arena, &cache->stored, (Record){.head = head});
    }
}

static size_t size_of(Record record)
{
    return sizeof(RecordHead) + texts_of(record.head).length;
}

/* What other changes and branches need stays, up to half as much as this run had use for. */
static Records worth_keeping(const ContentCache *cache)
{
    Records kept = cache->added;
    size_t bytes = cache->added_bytes;
    EACH (record, cache->stored)
        if (record.is_used && (bytes += size_of(record)) <= MOST_BYTES)
            PUSH(cache->arena, &kept, record);
    size_t most = bytes + bytes / 2 < MOST_BYTES ? bytes + bytes / 2 : MOST_BYTES;
    EACH (record, cache->stored)
        if (!record.is_used && (bytes += size_of(record)) <= most)
            PUSH(cache->arena, &kept, record);
    SORT(cache->arena, kept, by_name);
    return kept;
}

void content_cache_save(const ContentCache *cache)
{
    if (!cache || cache->added_bytes * BYTES_FOR_EACH_NEW <= cache->stored_bytes)
        return;
    Records kept = worth_keeping(cache);
    size_t bytes = 0;
    EACH (record, kept)
        bytes += size_of(record);
    char *all = arena_bytes(cache->arena, bytes), *end = all;
    EACH_REF (record, kept)
        if (record == kept.items || by_name(record - 1, record))
            end = (char *)memcpy(end, record->head, size_of(*record)) + size_of(*record);
    cache_put(cache->arena, cache->area, cache->key, (Bytes){all, (size_t)(end - all)},
              &(Error){.arena = cache->arena});
}

ContentCache *content_cache_open(Arena *arena, const char *key)
{
    ContentCache *cache = NEW(arena, ContentCache);
    *cache =
        (ContentCache){.arena = arena_child(arena),
                       .area = CACHE_INDEXES,
                       .key = text_concat(arena, CONTENT_FORMAT " " PREADMIT_VERSION " ", key, ""),
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    return cache;
}

ContentCache *content_cache_open_beside_render(Arena *arena, const char *key)
{
    ContentCache *cache = content_cache_open(arena, key);
    cache->area = CACHE_RENDERS;
    return cache;
}

Bytes content_cache_get(ContentCache *cache, const Entry *file, ContentTopic topic)
{
    if (!cache || !tree_has_id(tree_entry(file)))
        return (Bytes){0};
    pthread_mutex_lock(&cache->lock);
    if (!cache->is_read)
        read_records(cache);
    RecordHead wanted = head_for(file, topic, 0);
    Record *found = cache->stored.count ? bsearch(&(Record){.head = &wanted}, cache->stored.items,
                                                  cache->stored.count, sizeof(Record), by_name)
                                        : NULL;
    if (found)
        found->is_used = true;
    pthread_mutex_unlock(&cache->lock);
    return found ? texts_of(found->head) : (Bytes){0};
}

bool content_cache_has_room(ContentCache *cache, const Entry *file, size_t bytes)
{
    return cache && tree_has_id(tree_entry(file)) && cache->added_bytes + bytes <= MOST_BYTES;
}

void content_cache_put(ContentCache *cache, const Entry *file, ContentTopic topic, Bytes texts)
{
    size_t size = sizeof(RecordHead) + texts.length;
    if (!content_cache_has_room(cache, file, size))
        return;
    pthread_mutex_lock(&cache->lock);
    RecordHead *head = (RecordHead *)arena_bytes(cache->arena, size);
    *head = head_for(file, topic, (uint32_t)texts.length);
    memcpy(head + 1, texts.data, texts.length);
    PUSH(cache->arena, &cache->added, (Record){head, true});
    cache->added_bytes += size;
    pthread_mutex_unlock(&cache->lock);
}
