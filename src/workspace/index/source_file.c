#include "workspace/index/source_file.h"

#include "base/pool.h"
#include <limits.h>

SourceFile *source_file_new(Arena *holder, const Entry *entry)
{
    enum { TYPICAL_SIZE = 512 };
    Arena *arena = arena_new_sized(TYPICAL_SIZE);
    SourceFile *file = NEW(arena, SourceFile);
    *file = (SourceFile){.entry = entry, .arena = arena, .holders = 1};
    arena_defer(holder, source_file_release, file);
    return file;
}

void source_file_release(void *file)
{
    SourceFile *held = file;
    if (!--held->holders)
        arena_free(held->arena);
}

static void parse_one(void *context, size_t index)
{
    entry_documents(((const SourceFiles *)context)->items[index]->entry);
}

void source_files_prefetch(SourceFiles files, size_t threads)
{
    Arena *scratch = NULL;
    SourceFiles wanted = {0};
    EACH (file, files) {
        if (file->rendered || file->survey.inert || entry_is_parsed(file->entry))
            continue;
        scratch = scratch ? scratch : arena_new();
        PUSH(scratch, &wanted, file);
    }
    pool_run(threads, wanted.count, parse_one, &wanted);
    arena_free(scratch);
}

static const WordFilter *read_words(SourceFile *file, ContentCache *cache)
{
    struct {
        WordFilter filter;
        char terminator;
    } *record = arena_alloc(file->arena, sizeof(*record));
    Arena *scratch = arena_new();
    Bytes text = entry_bytes(scratch, file->entry, &(Error){.arena = scratch});
    /* An escape, a Template's parameter or another encoding could spell a name otherwise. */
    if (!text.data || strcspn(text.data, "\\") < text.length || strstr(text.data, "${"))
        memset(&record->filter, UCHAR_MAX, sizeof(WordFilter));
    else
        record->filter = word_filter_of(text);
    content_cache_put(cache, file->entry, TOPIC_WORDS, (Bytes){(char *)record, sizeof(*record)});
    arena_free(scratch);
    return &record->filter;
}

bool source_file_may_name(SourceFile *file, Renderer *renderer, WordSearches names)
{
    if (!file->words) {
        Bytes known = content_cache_get(renderer->contents, file->entry, TOPIC_WORDS);
        file->words = known.length > sizeof(WordFilter) ? (const WordFilter *)known.data
                                                        : read_words(file, renderer->contents);
    }
    EACH (name, names)
        if (word_filter_may_hold(file->words, name))
            return true;
    return false;
}

Rendered *source_file_render(SourceFile *file, Renderer *renderer)
{
    if (file->rendered)
        return file->rendered;
    if (!file->problem && (!file->survey.inert || file->expectation != CAME_ACROSS))
        return file->rendered =
                   documents_render(file->arena, renderer, file->entry, file->expectation);
    file->rendered = rendered_new(file->arena, renderer, file->entry->path);
    if (file->problem)
        documents_unreadable(file->rendered, file->entry, file->problem);
    return file->rendered;
}

ObjectKeys source_file_keys(SourceFile *file, Renderer *renderer)
{
    if (file->claimed || file->survey.inert)
        return file->object_keys;
    file->claimed = true;
    if (file->survey.skimmed) {
        file->object_keys = file->survey.keys;
        EACH_REF (key, file->object_keys)
            *key = object_key_in_scope(file->arena, *key, &renderer->scopes, renderer->default_ns);
        return file->object_keys;
    }
    Manifests manifests = source_file_render(file, renderer)->output.manifests;
    file->object_keys.items = NEW_ARRAY(file->arena, ObjectKey, manifests.count);
    EACH (manifest, manifests)
        file->object_keys.items[file->object_keys.count++] =
            (ObjectKey){.key = rendered_manifest(manifest)->key, .ns = manifest->id.ns};
    return file->object_keys;
}
