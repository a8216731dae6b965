#include "api/run.h"

#include "engine/engine.h"
#include "source/disk.h"
#include "systems/systems.h"
#include "triage/baseline.h"
#include "triage/secrets.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define CONFIG_NAME ".preadmit.yaml"
#define BASELINE_NAME ".preadmit-baseline.json"

static bool check_combination(const Chosen *chosen, Error *error)
{
    const Selection *flags = &chosen->selection;
    const struct {
        bool clash;
        const char *why;
    } clashes[] = {
        {flags->staged && flags->head, "--staged and --head each name the new state"},
        {flags->base && flags->old.count, "--base and --old each name the old state"},
        {flags->all && flags->base, "--all means no old state, and --base names one"},
        {flags->all && flags->old.count, "--all means no old state, and --old names one"},
        {chosen->baseline && chosen->no_baseline, "--baseline and --no-baseline contradict"},
    };
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (clashes[i].clash)
            return fail(error, "%s: give only one of them", clashes[i].why);
    if (chosen->settings.requester.groups.count && !chosen->settings.requester.name)
        return fail(error, "--as-group needs a user: add --as NAME");
    return true;
}

static bool read_file(Arena *arena, const char *path, Bytes *text, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail(error, "cannot read %s: %s", path, strerror(errno));
    Error cause = {.arena = arena};
    *text = disk_read_all(arena, descriptor, &cause);
    close(descriptor);
    return text->data || fail(error, "cannot read %s: %s", path, cause.message);
}

/* The file that a flag names, or else the repository's own. With neither, `*path` stays NULL. */
static bool find_file(ApiRun *run, const char **path, const char *usual, Bytes *text, Error *error)
{
    if (*path)
        return read_file(run->arena, *path, text, error);
    const Origin *origin = workspace_root_file(run->workspace, usual);
    if (!origin)
        return true;
    *path = origin->path;
    *text = origin->read(origin, run->arena);
    return text->data || fail(error, "cannot read %s: check its permissions and size", *path);
}

static bool load_config(ApiRun *run, Error *error)
{
    const char *path = run->chosen.config;
    Bytes text = {0};
    if (!find_file(run, &path, CONFIG_NAME, &text, error) ||
        (path && !config_read(run->arena, path, text, &run->config, error)))
        return false;
    run->chosen = chosen_defaults();
    choose_all(run->arena, &run->chosen, run->config.choices);
    choose_all(run->arena, &run->chosen, run->flags);
    run->chosen.selection.kube_minor = run->chosen.settings.kube_minor;
    EACH (entry, run->config.clusters.entries) {
        const ClusterConfig *cluster = entry.value;
        if (cluster->where.paths.count)
            PUSH(run->arena, &run->chosen.selection.clusters, cluster->where);
    }
    return true;
}

static bool load_baseline(ApiRun *run, Error *error)
{
    const char *path = run->chosen.baseline;
    Bytes text = {0};
    if (run->chosen.no_baseline)
        return true;
    return find_file(run, &path, BASELINE_NAME, &text, error) &&
           (!path || baseline_read(run->arena, path, text, &run->config.triage.baseline, error));
}

ApiRun *run_open(Arena *arena, const preadmit_options *options, Error *error)
{
    ApiRun *run = NEW(arena, ApiRun);
    *run = (ApiRun){.arena = arena, .chosen = chosen_defaults()};
    EACH (choice, options->choices)
        PUSH(arena, &run->flags,
             (Choice){text_copy(arena, choice.name), text_copy(arena, choice.value)});
    choose_all(arena, &run->chosen, run->flags);
    if (!check_combination(&run->chosen, error))
        return NULL;
    run->workspace = workspace_open(arena, &run->chosen.selection, error);
    return run->workspace && load_config(run, error) && load_baseline(run, error) ? run : NULL;
}

preadmit_prediction *run_begin(const ApiRun *run, Arena *arena, const Reading *reading)
{
    preadmit_prediction *result = NEW(arena, preadmit_prediction);
    result->fail_on = run->chosen.fail_on;
    result->report.files = NEW(arena, FileLines);
    result->report.files->arena = arena;
    Prediction *prediction = &result->report.prediction;
    *prediction =
        (Prediction){.arena = arena, .files = reading->files, .objects = reading->objects};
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

static void limit_release(Prediction *prediction, const char *name, int *minor, int newest)
{
    if (*minor <= newest)
        return;
    PUSH(prediction->arena, &prediction->assumptions,
         text_format(prediction->arena, "%s.%d behaves as %s.%d, the newest release that is known",
                     name, *minor, name, newest));
    *minor = newest;
}

static Settings settings_of(const ApiRun *run, const char *cluster, Prediction *prediction)
{
    const ClusterConfig *own = map_get(&run->config.clusters, cluster);
    Chosen chosen = run->chosen;
    if (own && own->choices.count) {
        chosen = chosen_defaults();
        choose_all(prediction->arena, &chosen, run->config.choices);
        choose_all(prediction->arena, &chosen, own->choices);
        choose_all(prediction->arena, &chosen, run->flags);
    }
    Settings settings = chosen.settings;
    settings.apply = chosen.server_side ? APPLY_SERVER_SIDE : 0;
    settings.kube_is_newer = settings.kube_minor > RELEASE_NEWEST;
    limit_release(prediction, "Kubernetes 1", &settings.kube_minor, RELEASE_NEWEST);
    limit_release(prediction, "Kruise Rollouts 0", &settings.kruise_minor, NEWEST_KRUISE);
    return settings;
}

void run_predict(const ApiRun *run, Inventory *inventory, const Commit *commit, Report *report)
{
    Prediction *prediction = &report->prediction;
    Prediction earlier = *prediction;
    Settings *settings = NEW(prediction->arena, Settings);
    *settings = settings_of(run, inventory->cluster, prediction);
    settings->commit_time = commit ? commit->time : 0;
    engine_predict(all_systems, settings, inventory, prediction);
    secrets_conceal(report, &earlier, inventory);
}
