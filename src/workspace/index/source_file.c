#include "workspace/index/source_file.h"

#include "base/hash.h"
#include "base/pool.h"
#include "render/helm/chart.h"
#include "render/renderers.h"

#define CRD_KIND "CustomResourceDefinition"

typedef struct {
    SourceFiles files;
    const char *default_ns;
    bool parse;
} Survey;

SourceFile *source_file_new(Arena *holder, const Entry *entry)
{
    enum { TYPICAL_SIZE = 640 };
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

static bool has_problems(Documents documents)
{
    EACH (document, documents)
        if (document.problem)
            return true;
    return false;
}

static void survey_text(const Survey *survey, SourceFile *file, Bytes text, Arena *scratch)
{
    /* Words cannot be searched for in an encoding that has NULs. */
    bool searchable = strlen(text.data) == text.length;
    file->inert =
        searchable && !file->named && !strstr(text.data, "kind") && !strstr(text.data, "piVersion");
    if (file->inert)
        return;

    /* A broken file is skimmed all the same, so that it claims the same whether parsed or not. */
    bool parsed = survey->parse && !has_problems(entry_parse(file->entry, text));
    ObjectKeys object_keys = {0};
    if (!parsed && searchable &&
        skim(file->arena, scratch, text.data, survey->default_ns, &object_keys)) {
        file->object_keys = object_keys;
        file->claimed = true;
        EACH (object_key, object_keys)
            file->may_hold_crds |= text_starts_with(object_key.key, CRD_KIND);
    } else {
        file->may_hold_crds = !searchable || strstr(text.data, CRD_KIND);
    }
    /* A template may be guarded by the very question whether the cluster has its kind. */
    if (!strstr(file->entry->path, "templates/"))
        apis_in_text(file->arena, scratch, text.data, &file->apis);
    file->may_define_clusters = !searchable || text_contains_any(text.data, gitops_markers);
    if (file->may_hold_crds && searchable)
        file->kinds = kinds_mentioned(file->arena, text.data);
}

static void survey_one(void *context, size_t index)
{
    const Survey *survey = context;
    SourceFile *file = survey->files.items[index];
    if (file->problem)
        return;
    Arena *scratch = arena_new();
    Error error = {.arena = scratch};
    Bytes text = entry_bytes(scratch, file->entry, &error);
    if (text.data)
        survey_text(survey, file, text, scratch);
    arena_free(scratch);
}

void source_files_survey(SourceFiles files, Renderer *renderer, bool parse, size_t threads)
{
    pool_run(threads, files.count, survey_one, &(Survey){files, renderer->default_ns, parse});
    EACH (file, files) {
        if (file->may_hold_crds)
            scopes_expect(&renderer->scopes, (CrdFile){file->entry, file->kinds});
        EACH (api, file->apis)
            *map_slot_copied(renderer->mounts.arena, &renderer->custom_apis, api) = renderer;
    }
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
        if (file->rendered || file->inert || entry_is_parsed(file->entry))
            continue;
        scratch = scratch ? scratch : arena_new();
        PUSH(scratch, &wanted, file);
    }
    pool_run(threads, wanted.count, parse_one, &wanted);
    arena_free(scratch);
}

static uint64_t name_bit(const char *name)
{
    return UINT64_C(1) << hash_text(0, name) % 64;
}

static uint64_t name_bits_of(Node node)
{
    Node name = node_member(node, "name");
    uint64_t bits = node_exists(name) ? name_bit(node_text(name)) : 0;
    for (size_t i = 0; i < node_count(node); i++)
        bits |= name_bits_of(node_at(node, i));
    return bits;
}

static bool tree_may_name(SourceFile *file, Strings names)
{
    if (!file->name_bits)
        EACH (manifest, file->rendered->output.manifests)
            file->name_bits |= name_bits_of(manifest->object);
    EACH (name, names)
        if (file->name_bits & name_bit(name))
            return true;
    return false;
}

static bool text_may_name(const SourceFile *file, Strings names)
{
    Arena *scratch = arena_new();
    Error error = {.arena = scratch};
    Bytes text = entry_bytes(scratch, file->entry, &error);
    /* An escape could spell a name otherwise. */
    bool may = !text.data || strchr(text.data, '\\');
    EACH (name, names)
        may = may || strstr(text.data, name);
    arena_free(scratch);
    return may;
}

bool source_file_may_name(SourceFile *file, Strings names)
{
    enum { MOST_NAMES = 32 };
    if (!names.count || names.count > MOST_NAMES)
        return true;
    if (file->rendered)
        return tree_may_name(file, names);
    /* A file that is asked about again, as in an audit, is better parsed once. */
    bool again = file->searched;
    file->searched = true;
    return again || text_may_name(file, names);
}

Rendered *source_file_render(SourceFile *file, Renderer *renderer)
{
    if (file->rendered)
        return file->rendered;
    if (!file->problem && (!file->inert || file->expectation != CAME_ACROSS))
        return file->rendered =
                   documents_render(file->arena, renderer, file->entry, file->expectation);
    file->rendered = rendered_new(file->arena, renderer, file->entry->path);
    if (file->problem)
        documents_unreadable(file->rendered, file->entry, file->problem);
    return file->rendered;
}

ObjectKeys source_file_keys(SourceFile *file, Renderer *renderer)
{
    if (file->claimed || file->inert)
        return file->object_keys;
    Manifests manifests = source_file_render(file, renderer)->output.manifests;
    file->object_keys.items = NEW_ARRAY(file->arena, ObjectKey, manifests.count);
    EACH (manifest, manifests)
        file->object_keys.items[file->object_keys.count++] =
            (ObjectKey){rendered_manifest(manifest)->key, manifest->id.ns};
    file->claimed = true;
    return file->object_keys;
}
