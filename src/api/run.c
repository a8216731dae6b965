#include "api/run.h"

#include "api/error.h"
#include "source/disk.h"
#include "systems/kubernetes/kubernetes.h"
#include "triage/baseline.h"

#include "base/path.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define CONFIG_NAME ".preadmit.yaml"
#define BASELINE_NAME ".preadmit-baseline.json"

static bool check_combination(const Options *options, Error *error)
{
    const Selection *flags = &options->selection;
    const struct {
        bool clash;
        const char *why;
    } clashes[] = {
        {flags->staged && flags->head, "--staged and --head each name the new state"},
        {flags->base && flags->old.count, "--base and --old each name the old state"},
        {flags->all && flags->base, "--all means no old state, and --base names one"},
        {flags->all && flags->old.count, "--all means no old state, and --old names one"},
        {flags->needs_helm && flags->no_helm, "--helm and --no-helm contradict"},
        {options->baseline && options->no_baseline, "--baseline and --no-baseline contradict"},
    };
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (clashes[i].clash)
            return fail(error, "%s: give only one of them", clashes[i].why);
    EACH (mirror, options->fetch.mirrors)
        if (*mirror == '=' || !strchr(mirror, '=') || text_ends_with(mirror, "="))
            return fail(error, "--mirror takes FROM=TO, the starts of two addresses");
    if (options->settings.requester.groups.count && !options->settings.requester.name)
        return fail(error, "--as-group needs a user: add --as NAME");
    return true;
}

static bool read_file(const ApiRun *run, const char *path, Bytes *text, Error *error)
{
    const char *directory = run->options.selection.directory;
    const char *location =
        directory && *path != '/' ? text_concat(run->arena, directory, "/", path) : path;
    Error cause = {.arena = run->arena};
    *text = disk_read_file(run->arena, location, &cause);
    return text->data || fail(error, "cannot read %s: %s", path, cause.message);
}

/* The file that a flag names, or else the repository's own. With neither, `*path` stays NULL. */
static bool find_file(ApiRun *run, const char **path, const char *usual, Bytes *text, Error *error)
{
    if (*path)
        return read_file(run, *path, text, error);
    const Origin *origin = workspace_root_file(run->workspace, usual);
    if (!origin)
        return true;
    if (!workspace_spares_file(run->workspace,
                               path_join(run->arena, workspace_home(run->workspace), usual), error))
        return false;
    *path = origin->path;
    *text = origin->read(origin, run->arena);
    return text->data || fail(error, "cannot read %s: check its permissions and size", *path);
}

Options run_merge_options(Arena *arena, const ApiRun *run, const ClusterConfig *cluster)
{
    Options options = options_default();
    options_apply(arena, &options, run->config.options);
    if (cluster)
        options_apply(arena, &options, cluster->options);
    options_apply(arena, &options, run->flags);
    return options;
}

static bool load_config(ApiRun *run, Error *error)
{
    const char *path = run->options.config;
    Bytes text = {0};
    if (!find_file(run, &path, CONFIG_NAME, &text, error) ||
        (path && !config_read(run->arena, path, text, &run->config, error)))
        return false;
    run->options = run_merge_options(run->arena, run, NULL);
    run->options.selection.kube_minor =
        settings_asked_version(&run->options.settings, kubernetes_system.version);
    run->options.selection.complete = run->options.settings.complete;
    run->catalogues =
        catalogues_new(run->arena, run->options.fetch.catalogues, run->options.selection.directory);
    EACH (entry, run->config.clusters.entries) {
        const ClusterConfig *cluster = entry.value;
        PUSH(run->arena, &run->options.selection.named_clusters, cluster->named);
        run->options.selection.complete |=
            run_merge_options(run->arena, run, cluster).settings.complete;
        if (cluster->where.paths.count || cluster->where.releases.count)
            PUSH(run->arena, &run->options.selection.clusters, cluster->where);
    }
    return true;
}

static bool load_baseline(ApiRun *run, Error *error)
{
    const char *path = run->options.baseline;
    Bytes text = {0};
    if (run->options.no_baseline)
        return true;
    return find_file(run, &path, BASELINE_NAME, &text, error) &&
           (!path || baseline_read(run->arena, path, text, &run->config.triage.baseline, error));
}

static preadmit_code prepare(ApiRun *run, Error *error)
{
    if (!check_combination(&run->options, error))
        return PREADMIT_BAD_ARGUMENT;
    run->workspace = workspace_open(run->arena, &run->options.selection, error);
    if (!run->workspace)
        return PREADMIT_CANNOT_READ;
    EACH (place, run->options.fetch.catalogues) {
        const char *directory = run->options.selection.directory;
        if (!strstr(place, "://") && !disk_is_directory(path_shown(path_join(
                                         run->arena, directory ? directory : "", place)))) {
            fail(error, "--schemas names %s, which is no directory and no address", place);
            return PREADMIT_CANNOT_READ;
        }
    }
    if (!load_config(run, error))
        return PREADMIT_BAD_CONFIG;
    return load_baseline(run, error) ? PREADMIT_OK : PREADMIT_BAD_BASELINE;
}

ApiRun *run_open(Arena *arena, const preadmit_options *options, preadmit_error **error)
{
    ApiRun *run = NEW(arena, ApiRun);
    run->arena = arena;
    EACH (value, options->values)
        PUSH(arena, &run->flags,
             (OptionValue){text_copy(arena, value.name), text_copy(arena, value.text)});
    run->options = run_merge_options(arena, run, NULL);
    Error why = {.arena = arena};
    preadmit_code code = prepare(run, &why);
    if (code)
        error_export(&why, code, error);
    return code ? NULL : run;
}

preadmit_prediction *run_begin(const ApiRun *run, Arena *arena, const Reading *reading)
{
    preadmit_prediction *result = NEW(arena, preadmit_prediction);
    result->fail_on = run->options.fail_on;
    result->strict = run->options.strict;
    result->report.lacks_objects = run->options.no_objects;
    result->report.files = NEW(arena, FileLines);
    result->report.files->arena = arena;
    Prediction *prediction = &result->report.prediction;
    *prediction = (Prediction){.arena = arena,
                               .files = reading->files,
                               .objects = reading->objects,
                               .preexisting = reading->preexisting};
    /* Copies, as triage edits them, and an audit may meet the same finding again. */
    EACH (original, reading->findings) {
        Finding *finding = arena_copy(arena, original, sizeof *original);
        finding->arena = arena;
        finding->details.capacity = finding->details.count;
        PUSH(arena, &prediction->findings, finding);
    }
    EACH (skipped, reading->skipped)
        PUSH(arena, &prediction->skipped, skipped);
    EACH (assumption, reading->assumptions)
        PUSH(arena, &prediction->assumptions, assumption);
    return result;
}
