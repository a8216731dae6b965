#include "api/catalogues.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/path.h"
#include "doc/json.h"
#include "doc/packed.h"
#include "fetch/fetch.h"
#include "source/cache.h"
#include "source/content_cache.h"
#include "source/disk.h"
#include <inttypes.h>
#include <pthread.h>

struct Catalogues {
    Arena *arena;
    pthread_mutex_t lock;
    Strings directories;
    Map found; /* from a schema's name to its Node */
};

Catalogues *catalogues_new(Arena *arena, Strings places, const char *directory)
{
    Catalogues *catalogues = NEW(arena, Catalogues);
    *catalogues = (Catalogues){.arena = arena_child(arena), .lock = PTHREAD_MUTEX_INITIALIZER};
    EACH (place, places)
        if (!strstr(place, "://"))
            PUSH(arena, &catalogues->directories,
                 path_join(arena, directory ? directory : "", place));
    return catalogues;
}

/* A large schema is kept as a packed document, which is much quicker to read than its JSON. */
static Node parse(Arena *arena, Arena *scratch, const char *name, Bytes text)
{
    enum { LEAST_WORTH_KEEPING = 16 << 10 };
    if (text.length < LEAST_WORTH_KEEPING)
        return json_read(arena, text.data);
    const char *key =
        text_format(scratch, "schema " CONTENT_FORMAT " " PREADMIT_VERSION " %s %zu %" PRIx64, name,
                    text.length, hash_bytes(0, text.data, text.length));
    Documents kept;
    if (documents_unpack(arena, NULL, cache_get(arena, CACHE_INDEXES, key), &kept) && kept.count)
        return kept.items[0].root;
    Node schema = json_read(arena, text.data);
    Document document = {.root = schema, .strict_root = schema};
    Bytes packed =
        node_exists(schema) ? documents_pack(scratch, (Documents){&document, 1, 1}) : (Bytes){0};
    if (packed.data)
        cache_put(scratch, CACHE_INDEXES, key, packed, &(Error){.arena = scratch});
    return schema;
}

static Node read_schema(const Catalogues *catalogues, Arena *scratch, const char *name)
{
    Bytes text = {0};
    EACH (directory, catalogues->directories)
        EACH (path, catalogue_paths(scratch, name))
            text = text.data ? text
                             : disk_read_file(scratch, path_join(scratch, directory, path),
                                              &(Error){.arena = scratch});
    text = text.data ? text : cache_get(scratch, CACHE_SCHEMAS, name);
    Node schema = text.data ? parse(catalogues->arena, scratch, name, text) : NO_NODE;
    return node_is_map(schema) ? schema : NO_NODE;
}

Node catalogues_find(void *context, Identity id)
{
    Catalogues *catalogues = context;
    Arena *scratch = arena_new();
    const char *name = remote_schema(scratch, id.api_version, id.kind).name;
    pthread_mutex_lock(&catalogues->lock);
    void **slot = map_slot_copied(catalogues->arena, &catalogues->found, name);
    if (!*slot) {
        Node schema = read_schema(catalogues, scratch, name);
        *slot = arena_copy(catalogues->arena, &schema, sizeof(schema));
    }
    Node found = *(const Node *)*slot;
    pthread_mutex_unlock(&catalogues->lock);
    arena_free(scratch);
    return found;
}
