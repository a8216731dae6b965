/* What was learnt from the text of a repository's files, kept from run to run under git's ids of
 * those texts. With it, a check reads only the files that its change bears on. */
#ifndef SOURCE_CONTENT_CACHE_H
#define SOURCE_CONTENT_CACHE_H

#include "source/snapshot.h"

/* Raise it when a topic's texts, or packed documents, change their meaning. */
#define CONTENT_FORMAT "6"

/* Each must follow from a file's text and the cache's key alone. */
typedef enum {
    TOPIC_SURVEY,
    TOPIC_WORDS,
    TOPIC_SCOPES,
    TOPIC_CHART_FILE,
    TOPIC_DOCUMENTS
} ContentTopic;

/* Several threads may use one at once. Wherever one is taken, NULL is a cache that holds nothing
 * and keeps nothing. */
typedef struct ContentCache ContentCache;

/* It is read when it is first asked, and dies with `arena`. */
ContentCache *content_cache_open(Arena *arena, const char *key);
/* The same for the parts of what helm gave, which is kept with the renders. */
ContentCache *content_cache_open_beside_render(Arena *arena, const char *key);
/* Writes it back, if enough of it is new and that can be done. */
void content_cache_save(const ContentCache *cache);

/* Texts in a row, each with its terminator, or other bytes that end with one. `data` is NULL for a
 * miss. It lives as long as the cache. */
Bytes content_cache_get(ContentCache *cache, const Entry *file, ContentTopic topic);
/* Does nothing for a file that git has given no id. */
void content_cache_put(ContentCache *cache, const Entry *file, ContentTopic topic, Bytes texts);

/* Whether it would keep so many more bytes of this file. */
bool content_cache_has_room(ContentCache *cache, const Entry *file, size_t bytes);

/* Declares `const char *text` for each text of such a row. */
#define EACH_TEXT(text, row) \
    for (const char *text = (row).data; text < (row).data + (row).length; text += strlen(text) + 1)

#endif
