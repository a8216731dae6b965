/* What a chart may make, from a glance at its lines. It decides which releases a prediction
 * needs. */
#include "render/helm/chart.h"
#include "source/cache.h"

#include "render/renderers.h"
#include <ctype.h>

enum { MOST_APIS = 256 };

/* The plain word after `key` at the start of `line`; "" for a template; NULL for another key. */
static const char *word_after(Arena *arena, const char *line, const char *key)
{
    if (!text_starts_with(line, key))
        return NULL;
    const char *word = line + strlen(key) + strspn(line + strlen(key), " \"'"), *end = word;
    while (isalnum((unsigned char)*end) || (*end && strchr("./-", *end)))
        end++;
    return text_slice(arena, word, *end == '{' ? 0 : (size_t)(end - word));
}

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

void apis_in_text(Arena *arena, Arena *scratch, const char *text, Strings *apis)
{
    const char *version = NULL, *kind = NULL;
    for (const char *line = text; line; line = next_line(line)) {
        if (*line == '-' && text_starts_with(line, "---"))
            version = kind = NULL;
        const char *word = *line == 'a' ? word_after(scratch, line, "apiVersion:") : NULL;
        version = word ? word : version;
        word = *line == 'k' ? word_after(scratch, line, "kind:") : NULL;
        kind = word ? word : kind;
        if (!version || !kind)
            continue;
        const char *api = strchr(version, '.') && strchr(version, '/') && *kind
                              ? text_concat(scratch, version, "/", kind)
                              : NULL;
        if (api && apis->count < MOST_APIS && !strings_contain(*apis, api))
            PUSH(arena, apis, text_copy(arena, api));
        version = kind = NULL;
    }
}

/* The schema of a CRD may give such an object as an example, in the description of a field. */
static bool mentions_gitops(Arena *arena, const char *text)
{
    EACH (line,
          text_contains_any(text, gitops_markers) ? text_split(arena, text, '\n') : (Strings){0})
        if (text_contains_any(line, gitops_markers) &&
            !text_starts_with(line + strspn(line, " "), "description: "))
            return true;
    return false;
}

static void add_traits(Arena *arena, const char *text, Strings *traits)
{
    Strings apis = {0};
    apis_in_text(arena, arena, text, &apis);
    EACH (api, apis)
        strings_add_once(arena, traits, text_concat(arena, TRAIT_API, api, ""));
    if (strstr(text, "IsUpgrade") || strstr(text, "IsInstall"))
        strings_add_once(arena, traits, TRAIT_UPGRADE);
    if (mentions_gitops(arena, text))
        strings_add_once(arena, traits, TRAIT_GITOPS);
    bool has_crd = strstr(text, "CustomResourceDefinition");
    for (const char *line = text; line; line = next_line(line)) {
        const char *kind = word_after(arena, line, "kind:"),
                   *group = has_crd ? word_after(arena, line, "  group:") : NULL;
        if (kind || group)
            strings_add_once(
                arena, traits,
                text_concat(arena, kind ? TRAIT_KIND : TRAIT_DEFINES, kind ? kind : group, ""));
    }
}

typedef struct {
    RenderJob *job;
    const Chart *chart;
    const char *key;
} TraitSearch;

static const void *find_traits(void *context)
{
    const TraitSearch *search = context;
    Arena *arena = job_arena(search->job);
    Error ignored = {.arena = arena};
    Strings *traits = NEW(arena, Strings);
    const char *cached = cache_get(arena, CACHE_RENDERS, search->key).data;
    if (cached) {
        *traits = text_split(arena, cached, '\n');
        return traits;
    }
    const ArchiveFiles *files = chart_files(search->job, search->chart, &ignored);
    EACH (file, files ? *files : (ArchiveFiles){0}) {
        if (text_equal(path_name(file.path), "values.schema.json") &&
            !schema_is_contained(arena, file.content))
            strings_add_once(arena, traits, TRAIT_OPEN_SCHEMA);
        if (!path_has_extension(file.path, ".md") && !path_has_extension(file.path, ".json") &&
            !strstr(file.path, "/tests/"))
            add_traits(arena, file.content.data, traits);
    }
    const char *text = text_join(arena, *traits, "\n");
    if (files)
        cache_put(arena, CACHE_RENDERS, search->key, (Bytes){text, strlen(text)}, &ignored);
    return traits;
}

Strings chart_traits(RenderJob *job, const Chart *chart)
{
    TraitSearch search = {
        job, chart,
        text_concat(job_arena(job), "chart traits 3 " PREADMIT_VERSION " ", chart->digest, "")};
    return *(const Strings *)job_share(job, search.key, find_traits, &search);
}

bool traits_may_define(Strings traits)
{
    EACH (trait, traits)
        if (text_starts_with(trait, TRAIT_KIND) &&
            TEXT_IS_ONE_OF(trait + strlen(TRAIT_KIND), "Application", "ApplicationSet",
                           "HelmRelease", "Kustomization", "ResourceSet"))
            return true;
    return false;
}
