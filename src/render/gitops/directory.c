#include "render/gitops/directory.h"

#include "generated/catalogue/gitops.h"
#include "render/kustomize/kustomize.h"

enum { MOST_CHOICES = 1000 };

const Entry *directory_of_root(RenderJob *job, const Root *root, Node path, const char *tool)
{
    Miss miss = MISS_ABSENT;
    const Entry *entry = job_find(job, root->path, &miss);
    if (entry && entry->kind == ENTRY_DIRECTORY)
        return entry;
    if (!entry && miss == MISS_SUBMODULE)
        job_skip(job, job_find(job, "", NULL), "%s %s", root->path, miss_text(miss));
    else
        job_fail(job, RULE_GITOPS_MISSING_PATH, node_location(path),
                 "%s applies nothing here: %s %s", tool, root->path,
                 entry ? "is no directory" : miss_text(miss));
    return NULL;
}

/* The globs that one with {a,b} stands for. */
static Strings choices_of(Arena *arena, const char *glob)
{
    Strings open = {0}, plain = {0};
    if (glob && *glob)
        PUSH(arena, &open, glob);
    for (size_t i = 0; i < open.count && open.count < MOST_CHOICES; i++) {
        const char *text = open.items[i], *start = strrchr(text, '{');
        const char *end = start ? strchr(start, '}') : NULL;
        if (!end) {
            PUSH(arena, &plain, text);
            continue;
        }
        const char *before = text_slice(arena, text, (size_t)(start - text));
        EACH (choice,
              text_split(arena, text_slice(arena, start + 1, (size_t)(end - start - 1)), ','))
            PUSH(arena, &open, text_concat(arena, before, choice, end + 1));
    }
    return plain;
}

static bool matches_any(const char *path, Strings globs)
{
    EACH (glob, globs)
        if (text_matches_wildcard(path, glob))
            return true;
    return false;
}

typedef struct {
    RenderJob *job;
    const DirectoryRules *rules;
    Strings include, exclude, found;
} Scan;

/* Other YAML, such as a tool's settings, is often kept from the applier by means not seen here. */
static bool holds_objects(Arena *arena, const Entry *file)
{
    bool broken = false;
    EACH (document, entry_documents(file)) {
        if (node_has(document.root, "/kind") && node_has(document.root, "/apiVersion"))
            return true;
        broken = broken || document.problem;
    }
    const char *text = broken ? entry_bytes(arena, file, &(Error){.arena = arena}).data : "";
    return !text || text_starts_with(text, "kind:") || strstr(text, "\nkind:");
}

static void scan_file(Scan *scan, const Entry *listed, const char *path)
{
    bool is_jsonnet = scan->rules->reads_json && path_has_extension(path, ".jsonnet");
    bool is_data = path_has_extension(path, ".yaml") || path_has_extension(path, ".yml") ||
                   (scan->rules->reads_json && path_has_extension(path, ".json"));
    if ((!is_data && !is_jsonnet) || matches_any(path, scan->exclude) ||
        (scan->include.count && !matches_any(path, scan->include)))
        return;
    const Entry *file = job_find(scan->job, listed->path, NULL);
    if (!file || file->kind != ENTRY_FILE)
        return;
    if (is_jsonnet)
        job_skip(scan->job, file, "jsonnet is not rendered");
    else if (holds_objects(job_arena(scan->job), file))
        PUSH(job_arena(scan->job), &scan->found, path);
}

static void scan_directory(Scan *scan, const Entry *directory, const char *below)
{
    Arena *arena = job_arena(scan->job);
    EACH (entry, job_list(scan->job, directory)) {
        const char *path = path_join(arena, below, entry->name);
        if (entry->kind != ENTRY_DIRECTORY)
            scan_file(scan, entry, path);
        else if (!scan->rules->recurses || *entry->name == '.' ||
                 job_find(scan->job, path_join(arena, entry->path, "Chart.yaml"), NULL))
            continue;
        else if (scan->rules->stops_at_kustomizations && kustomize_file_in(scan->job, entry->path))
            PUSH(arena, &scan->found, path);
        else
            scan_directory(scan, entry, path);
    }
}

Strings directory_manifests(RenderJob *job, const Entry *directory, const DirectoryRules *rules)
{
    Scan scan = {job, rules, .include = choices_of(job_arena(job), rules->include),
                 .exclude = choices_of(job_arena(job), rules->exclude)};
    scan_directory(&scan, directory, "");
    return scan.found;
}
