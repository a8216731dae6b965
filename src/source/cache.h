/* The cache on disk: what `fetch` brought, what helm rendered, and what files hold. An entry
 * appears whole or not at all, and a damaged one is a miss, so runs may share the cache and anyone
 * may delete it. */
#ifndef SOURCE_CACHE_H
#define SOURCE_CACHE_H

#include "base/error.h"
#include "base/text.h"

/* Its subdirectories. Nothing else in its directory is ever removed. */
typedef enum {
    CACHE_REFS,
    CACHE_BLOBS,
    CACHE_GIT,
    CACHE_SCHEMAS,
    CACHE_RENDERS,
    CACHE_INDEXES,
    CACHE_DRAFTS,
    CACHE_AREAS
} CacheArea;

/* $PREADMIT_CACHE, or `preadmit` in the user's directory for caches; NULL where there is none. */
const char *cache_directory(Arena *arena);
const char *cache_area_name(CacheArea area);
/* Where the entry for `key` is, or would be; NULL where there is no cache. */
const char *cache_path(Arena *arena, CacheArea area, const char *key);

/* Terminated. `data` is NULL for a miss. */
Bytes cache_get(Arena *arena, CacheArea area, const char *key);
bool cache_put(Arena *arena, CacheArea area, const char *key, Bytes content, Error *error);

/* A new directory, for another program to fill. It is removed when `arena` dies, unless it has
 * become an entry by then. */
const char *cache_draft(Arena *arena, Error *error);
bool cache_put_draft(Arena *arena, CacheArea area, const char *key, const char *draft,
                     Error *error);
void cache_remove(Arena *arena, CacheArea area, const char *key);
/* Removes what runs that were killed have left, and old renders and indexes, which would pile
 * up. */
void cache_remove_old(Arena *arena);

typedef struct {
    size_t entries, bytes;
} CacheSize;

CacheSize cache_measure(Arena *arena, CacheArea area);
bool cache_clear(Arena *arena, Error *error);

#endif
