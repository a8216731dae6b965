/* A source that is a directory of plain manifests. */
#include "render/argocd/argo.h"
#include "render/gitops/directory.h"

#include "base/hash.h"
#include "render/objects/documents.h"
#include "render/objects/encryption.h"
#include <fnmatch.h>

enum { MOST_CHOICES = 1000 };

typedef struct {
    RenderJob *job;
    Arena *arena;
    bool recurses;
    Strings include, exclude;
    Nodes objects;
} ArgoScan;

/* The globs that one with {a,b} stands for. */
static Strings choices_of(Arena *arena, const char *glob)
{
    Strings open = {0}, plain = {0};
    if (*glob)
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

/* `*` crosses slashes. */
static bool matches_any(const char *path, Strings globs)
{
    EACH (glob, globs)
        if (fnmatch(glob, path, 0) == 0)
            return true;
    return false;
}

static void scan_file(ArgoScan *scan, const Entry *listed, const char *path)
{
    bool is_jsonnet = path_has_extension(path, ".jsonnet");
    if (path_has_extension(path, ".libsonnet"))
        job_find(scan->job, listed->path, NULL);
    if ((!is_manifest_name(path) && !is_jsonnet) || matches_any(path, scan->exclude) ||
        (scan->include.count && !matches_any(path, scan->include)))
        return;
    const Entry *file = job_find(scan->job, listed->path, NULL);
    if (!file || file->kind != ENTRY_FILE)
        return;
    Bytes text = entry_bytes(scan->arena, file, &(Error){.arena = scan->arena});
    if (text.data && strstr(text.data, "+argocd:skip-file-rendering"))
        return;
    if (is_jsonnet || git_crypt_has_encrypted(text))
        job_add_hole(scan->job,
                     (Hole){.skipped = {file->origin.path, is_jsonnet ? "jsonnet is not rendered"
                                                                      : GIT_CRYPT_HIDES_ALL},
                            .digest = hash_bytes(0, text.data ? text.data : "", text.length)});
    else if (file_holds_objects(scan->arena, file))
        EACH (object, job_objects(scan->job, file))
            PUSH(scan->arena, &scan->objects, object);
}

static void scan_directory(ArgoScan *scan, const Entry *directory, const char *below)
{
    EACH (entry, job_list(scan->job, directory)) {
        const char *path = path_join(scan->arena, below, entry->name);
        if (entry->kind != ENTRY_DIRECTORY)
            scan_file(scan, entry, path);
        else if (scan->recurses &&
                 !job_find(scan->job, path_join(scan->arena, entry->path, "Chart.yaml"), NULL))
            scan_directory(scan, entry, path);
    }
}

Nodes argo_directory_objects(RenderJob *job, const ArgoSettings *settings, const Entry *directory)
{
    Node options = node_member(settings->source, "directory");
    Arena *arena = job_arena(job);
    ArgoScan scan = {job, arena, node_is_true(node_member(options, "recurse")),
                     .include = choices_of(arena, node_text_at(options, "/include")),
                     .exclude = choices_of(arena, node_text_at(options, "/exclude"))};
    scan_directory(&scan, directory, "");
    return scan.objects;
}
