/* The first look at files, from their text or from the cache. */
#include "base/buffer.h"
#include "base/pool.h"
#include "render/helm/chart.h"
#include "render/renderers.h"
#include "workspace/index/source_file.h"

#define CRD_KIND "CustomResourceDefinition"

/* In the cache, each text of a survey starts with one of these. A key follows its namespace. */
enum {
    TAG_INERT = 'i',
    TAG_CRDS = 'r',
    TAG_DEFINES = 'd',
    TAG_STARTS = 't',
    TAG_SKIMMED = 's',
    TAG_API = 'a',
    TAG_KIND = 'k',
    TAG_KEY = 'o',
    TAG_CUSTOM_KEY = 'c',
    TAG_NAMESPACE = 'n',
};

typedef struct {
    SourceFiles files;
    bool *was_read;
    const char *default_ns;
    bool parse;
} SurveyWork;

static bool has_problems(Documents documents)
{
    EACH (document, documents)
        if (document.problem)
            return true;
    return false;
}

static void survey_text(const SurveyWork *work, SourceFile *file, Bytes text, Arena *scratch)
{
    FileSurvey *survey = &file->survey;
    /* Words cannot be searched for in an encoding that has NULs. */
    bool searchable = strlen(text.data) == text.length;
    survey->inert =
        searchable && !file->named && !strstr(text.data, "kind") && !strstr(text.data, "piVersion");
    survey->may_define_clusters =
        !survey->inert && (!searchable || text_contains_any(text.data, gitops_markers));
    survey->may_start_clusters =
        !searchable || gitops_text_may_start(text.data, survey->may_define_clusters);
    if (survey->inert)
        return;

    /* A broken file is skimmed all the same, so that it claims the same whether parsed or not. */
    bool parsed = work->parse && !has_problems(entry_parse(file->entry, text));
    survey->skimmed = !parsed && searchable &&
                      skim(file->arena, scratch, text.data, work->default_ns, &survey->keys);
    if (survey->skimmed) {
        EACH (key, survey->keys)
            survey->may_hold_crds |= text_starts_with(key.key, CRD_KIND);
    } else {
        survey->keys = (ObjectKeys){0};
        survey->may_hold_crds = !searchable || strstr(text.data, CRD_KIND);
    }
    apis_in_text(file->arena, scratch, text.data, &survey->apis);
    if (survey->may_hold_crds && searchable)
        survey->kinds = kinds_mentioned(file->arena, text.data);
}

static void survey_one(void *context, size_t index)
{
    const SurveyWork *work = context;
    SourceFile *file = work->files.items[index];
    Arena *scratch = arena_new();
    Error error = {.arena = scratch};
    Bytes text = entry_bytes(scratch, file->entry, &error);
    if (text.data)
        survey_text(work, file, text, scratch);
    work->was_read[index] = text.data != NULL;
    arena_free(scratch);
}

static void add_tagged(Buffer *texts, char tag, const char *text)
{
    buffer_add_char(texts, tag);
    buffer_add_terminated(texts, text);
}

static Bytes encode(Arena *arena, const FileSurvey *survey)
{
    Buffer texts = buffer_new(arena);
    if (survey->inert)
        add_tagged(&texts, TAG_INERT, "");
    if (survey->may_hold_crds)
        add_tagged(&texts, TAG_CRDS, "");
    if (survey->may_define_clusters)
        add_tagged(&texts, TAG_DEFINES, "");
    if (survey->may_start_clusters)
        add_tagged(&texts, TAG_STARTS, "");
    if (survey->skimmed)
        add_tagged(&texts, TAG_SKIMMED, "");
    EACH (api, survey->apis)
        add_tagged(&texts, TAG_API, api);
    EACH (kind, survey->kinds)
        add_tagged(&texts, TAG_KIND, kind);
    const char *ns = "";
    EACH (key, survey->keys) {
        if (!text_equal(key.ns, ns))
            add_tagged(&texts, TAG_NAMESPACE, ns = key.ns);
        add_tagged(&texts, key.needs_scope ? TAG_CUSTOM_KEY : TAG_KEY, key.key);
    }
    return (Bytes){texts.text, texts.length};
}

/* Borrows `texts`. */
static FileSurvey decode(Arena *arena, Bytes texts)
{
    FileSurvey survey = {0};
    const char *ns = "";
    EACH_TEXT (text, texts) {
        survey.inert |= *text == TAG_INERT;
        survey.may_hold_crds |= *text == TAG_CRDS;
        survey.may_define_clusters |= *text == TAG_DEFINES;
        survey.may_start_clusters |= *text == TAG_STARTS;
        survey.skimmed |= *text == TAG_SKIMMED;
        if (*text == TAG_API || *text == TAG_KIND)
            PUSH(arena, *text == TAG_API ? &survey.apis : &survey.kinds, text + 1);
        else if (*text == TAG_NAMESPACE)
            ns = text + 1;
        else if (*text == TAG_KEY || *text == TAG_CUSTOM_KEY)
            PUSH(arena, &survey.keys, (ObjectKey){text + 1, ns, *text == TAG_CUSTOM_KEY});
    }
    return survey;
}

/* A file that will be parsed gains nothing from the cache, and a named one is never inert. */
static ContentCache *cache_for(const Renderer *renderer, const SourceFile *file, bool parse)
{
    return parse || file->named ? NULL : renderer->contents;
}

static void announce(Renderer *renderer, const SourceFile *file)
{
    if (file->survey.may_hold_crds)
        scopes_expect(&renderer->scopes, (CrdFile){file->entry, file->survey.kinds});
    /* A template may be guarded by the very question whether the cluster has its kind. */
    if (file->survey.apis.count && !strstr(file->entry->path, "templates/"))
        EACH (api, file->survey.apis)
            *map_slot_copied(renderer->mounts.arena, &renderer->custom_apis, api) = renderer;
}

void source_files_survey(SourceFiles files, Renderer *renderer, bool parse, size_t threads)
{
    Arena *scratch = arena_new();
    SurveyWork work = {.default_ns = renderer->default_ns, .parse = parse};
    EACH (file, files) {
        if (file->problem)
            continue;
        Bytes known =
            content_cache_get(cache_for(renderer, file, parse), file->entry, TOPIC_SURVEY);
        if (known.data)
            file->survey = decode(file->arena, known);
        else
            PUSH(scratch, &work.files, file);
    }
    work.was_read = NEW_ARRAY(scratch, bool, work.files.count);
    pool_run(threads, work.files.count, survey_one, &work);
    EACH (file, work.files)
        if (work.was_read[file_at.index] && cache_for(renderer, file, parse))
            content_cache_put(renderer->contents, file->entry, TOPIC_SURVEY,
                              encode(scratch, &file->survey));
    EACH (file, files) {
        file->survey.skimmed &= !path_speaks_of_patches(file->entry->path);
        announce(renderer, file);
    }
    arena_free(scratch);
}
