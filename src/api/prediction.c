/* Making a prediction, and reading its findings. */
#include "api/error.h"
#include "api/plan.h"
#include "api/recheck.h"
#include "api/run.h"
#include "base/c_locale.h"

static preadmit_prediction *predict_all(ApiRun *run, const Comparison *comparison)
{
    preadmit_prediction *prediction = run_begin(run, run->arena, &comparison->reading);
    prediction->report.comparison = comparison;
    run_predict_all(run, comparison, &prediction->report);
    return prediction;
}

static preadmit_prediction *check(ApiRun *run, Error *error)
{
    run->options.selection.drops_objects = run->options.no_objects;
    const Comparison *comparison = workspace_compare(run->workspace, error);
    if (!comparison)
        return NULL;
    preadmit_prediction *prediction = predict_all(run, comparison);
    if (comparison->inventories.count && comparison->inventories.items[0]->needs_parsing) {
        comparison = workspace_compare_parsed(run->workspace, comparison, error);
        if (!comparison)
            return NULL;
        prediction = predict_all(run, comparison);
    }
    Strings assumptions = {0};
    if (!recheck_denials(run, &prediction->report, &assumptions))
        return prediction;
    prediction = predict_all(run, comparison);
    EACH (text, assumptions)
        PUSH(run->arena, &prediction->report.prediction.assumptions, text);
    return prediction;
}

static preadmit_prediction *of_rendering(ApiRun *run, const Rendering *rendering)
{
    if (!rendering)
        return NULL;
    preadmit_prediction *prediction = run_begin(run, run->arena, &rendering->reading);
    prediction->report.rendering = rendering;
    return prediction;
}

static preadmit_prediction *render(ApiRun *run, Error *error)
{
    return of_rendering(run, workspace_render(run->workspace, error));
}

static preadmit_prediction *discover(ApiRun *run, Error *error)
{
    return of_rendering(run, workspace_clusters(run->workspace, error));
}

static preadmit_prediction *make(preadmit_prediction *(*work)(ApiRun *run, Error *error),
                                 const preadmit_options *options, preadmit_read_cluster *read,
                                 void *context, preadmit_error **error)
{
    locale_t caller_locale = c_locale_enter();
    Arena *arena = arena_new();
    Error why = {.arena = arena};
    ApiRun *run = run_open(arena, options, error);
    if (run) {
        run->caller_locale = caller_locale;
        run->read_cluster = read;
        run->context = context;
    }
    preadmit_prediction *prediction = run ? work(run, &why) : NULL;
    if (prediction) {
        workspace_save_index(run->workspace);
        report_triage(&prediction->report, &run->config.triage);
        prediction->owned = arena;
    } else {
        if (run)
            error_export(&why, PREADMIT_CANNOT_READ, error);
        arena_free(arena);
    }
    c_locale_leave(caller_locale);
    return prediction;
}

preadmit_prediction *preadmit_check(const preadmit_options *options, preadmit_error **error)
{
    return make(check, options, NULL, NULL, error);
}

preadmit_prediction *preadmit_plan(const preadmit_options *options, preadmit_read_cluster *read,
                                   void *context, preadmit_error **error)
{
    return make(plan_predict, options, read, context, error);
}

preadmit_prediction *preadmit_render(const preadmit_options *options, preadmit_error **error)
{
    return make(render, options, NULL, NULL, error);
}

preadmit_prediction *preadmit_discover(const preadmit_options *options, preadmit_error **error)
{
    return make(discover, options, NULL, NULL, error);
}

bool preadmit_prediction_passes(const preadmit_prediction *prediction)
{
    for (int level = prediction->fail_on; level <= LEVEL_ERROR; level++)
        if (prediction->report.counts[level])
            return false;
    Coverage coverage = prediction->report.coverage;
    return !prediction->strict || coverage.predicted == coverage.files.count;
}

void preadmit_prediction_free(preadmit_prediction *prediction)
{
    if (prediction)
        arena_free(prediction->owned);
}

const preadmit_finding *preadmit_finding_at(const preadmit_prediction *prediction, size_t index)
{
    FindingGroups groups = prediction->report.groups;
    return index < groups.count ? groups.items[index] : NULL;
}

preadmit_level preadmit_finding_level(const preadmit_finding *finding)
{
    static const preadmit_level levels[] = {[LEVEL_NOTE] = PREADMIT_NOTE,
                                            [LEVEL_WARNING] = PREADMIT_WARNING,
                                            [LEVEL_ERROR] = PREADMIT_ERROR};
    return levels[finding->finding->level];
}

const char *preadmit_finding_rule(const preadmit_finding *finding)
{
    return finding->finding->rule->id;
}

const char *preadmit_finding_message(const preadmit_finding *finding)
{
    return finding_full_message(finding->finding->arena, finding->finding);
}

const char *preadmit_finding_fix(const preadmit_finding *finding)
{
    return finding_fix_text(finding->finding);
}

const char *preadmit_finding_file(const preadmit_finding *finding)
{
    return location_file(finding->finding->location);
}

unsigned preadmit_finding_line(const preadmit_finding *finding)
{
    return location_span(finding->finding->location).line;
}

unsigned preadmit_finding_column(const preadmit_finding *finding)
{
    return location_span(finding->finding->location).column;
}

/* A location never spans lines: a value of several is marked on its first. */
unsigned preadmit_finding_end_line(const preadmit_finding *finding)
{
    return preadmit_finding_line(finding);
}

unsigned preadmit_finding_end_column(const preadmit_finding *finding)
{
    return location_span(finding->finding->location).end_column;
}
