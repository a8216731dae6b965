#include "base/ignore.h"
#include "doc/edit.h"
#include "generated/catalogue/gitops.h"
#include "render/flux/flux.h"
#include "render/gitops/directory.h"
#include "render/kustomize/kustomize.h"

/* The YAML that source-controller leaves out by default. */
#define DEFAULT_IGNORES \
    ".github/\n.circleci/" \
    "\n.travis.yml\n.gitlab-ci.yml\nappveyor.yml\n.drone.yml\ncloudbuild.yaml\n" \
    "codeship-services.yml\ncodeship-steps.yml\n.goreleaser.yml\n.sops.yaml\n.flux.yaml\n"

typedef struct {
    RenderJob *job;
    Arena *arena;
    const char *start;
    IgnorePatterns from_files, from_source; /* the second win */
    Builder resources;
} FluxScan;

static void read_ignore_file(FluxScan *scan, const char *directory)
{
    const Entry *file =
        job_find(scan->job, path_join(scan->arena, directory, ".sourceignore"), NULL);
    const char *text = file && file->kind == ENTRY_FILE
                           ? entry_bytes(scan->arena, file, &(Error){.arena = scan->arena}).data
                           : NULL;
    if (text)
        ignore_add(scan->arena, &scan->from_files, directory, text);
}

static void read_ignore_files_above(FluxScan *scan, const char *top, const char *directory)
{
    if (!*directory || text_equal(directory, top) || path_leaves(directory))
        return;
    directory = path_parent(scan->arena, directory);
    read_ignore_files_above(scan, top, directory);
    read_ignore_file(scan, directory);
}

static bool is_ignored(const FluxScan *scan, const Entry *file)
{
    const IgnorePattern *own = ignore_deciding(scan->arena, scan->from_source, file->path);
    own = own ? own : ignore_deciding(scan->arena, scan->from_files, file->path);
    return own && !own->negated;
}

static void list(FluxScan *scan, const Entry *entry)
{
    Node name = node_from_text(scan->arena, path_below(entry->path, scan->start));
    builder_add(&scan->resources, node_placed(scan->arena, name, scan->resources.place));
}

/* The source may leave it out by a setting that is not in this repository. */
static void report_stray(FluxScan *scan, const Entry *file, const char *what)
{
    job_warn(scan->job, RULE_GITOPS_STRAY_FILE, (Location){&file->origin, 1, 1, 2},
             "Flux fails to build %s: with no kustomization there it applies every YAML file, and "
             "this is %s",
             path_shown(scan->start), what);
}

static void scan_file(FluxScan *scan, const Entry *listed)
{
    if ((!text_ends_with(listed->name, ".yaml") && !text_ends_with(listed->name, ".yml")) ||
        is_ignored(scan, listed))
        return;
    const Entry *file = job_find(scan->job, listed->path, NULL);
    if (!file || file->kind != ENTRY_FILE)
        return;
    if (file_holds_objects(scan->arena, file))
        list(scan, listed);
    else if (entry_documents(file).count)
        report_stray(scan, file, "no Kubernetes object");
}

static void scan_directory(FluxScan *scan, const Entry *directory)
{
    read_ignore_file(scan, directory->path);
    EACH (entry, job_list(scan->job, directory)) {
        if (entry->kind != ENTRY_DIRECTORY) {
            scan_file(scan, entry);
            continue;
        }
        const Entry *kustomization = kustomize_file_in(scan->job, entry->path);
        const Entry *chart =
            job_find(scan->job, path_join(scan->arena, entry->path, "Chart.yaml"), NULL);
        if (kustomization && !is_ignored(scan, kustomization))
            list(scan, entry);
        else if (chart && !is_ignored(scan, chart))
            report_stray(scan, chart, "a Helm chart");
        else
            scan_directory(scan, entry);
    }
}

Node flux_implied_kustomization(RenderJob *job, const FluxSettings *settings,
                                const Entry *directory, Node place)
{
    Arena *arena = job_arena(job);
    FluxScan scan = {job, arena, directory->path, .resources = builder_new(arena, place)};
    ignore_add(arena, &scan.from_files, settings->top, DEFAULT_IGNORES);
    ignore_add(arena, &scan.from_source, settings->top, settings->ignore);
    read_ignore_files_above(&scan, settings->top, directory->path);
    scan_directory(&scan, directory);
    return node_put(arena, NO_NODE, "resources", builder_list(&scan.resources));
}
