/* A prediction for each commit of a history. */
#include "api/denied_state.h"
#include "api/error.h"
#include "api/run.h"

typedef struct {
    ApiRun *run;
    DeniedState *denied_state;
    preadmit_visit *visit;
    preadmit_progress *progress;
    void *context;
} Audit;

static void predict_cluster(Audit *audit, Inventory *inventory, const Commit *commit,
                            Report *report)
{
    Arena *arena = report->prediction.arena;
    Inventory *as_it_stood = denied_state_inventory(audit->denied_state, arena, inventory);
    if (as_it_stood) {
        Report trial = {.prediction.arena = arena, .files = report->files};
        run_predict(audit->run, as_it_stood, commit, &trial);
        Report plain = {.prediction.arena = arena, .files = report->files};
        run_predict(audit->run, inventory, commit, &plain);
        inventory = denied_state_resolve(audit->denied_state, arena, inventory, &trial.prediction,
                                         &plain.prediction);
    }
    size_t first = report->prediction.changes.count;
    run_predict(audit->run, inventory, commit, report);
    denied_state_record(audit->denied_state, inventory, &report->prediction, first);
}

static bool visit_commit(void *context, Arena *arena, const Comparison *comparison)
{
    Audit *audit = context;
    preadmit_prediction *prediction = run_begin(audit->run, arena, &comparison->reading);
    prediction->report.comparison = comparison;
    EACH (inventory, comparison->inventories)
        predict_cluster(audit, inventory, comparison->commit, &prediction->report);
    report_triage(&prediction->report, &audit->run->config.triage);
    return audit->visit(audit->context, prediction);
}

static void report_progress(void *context, size_t done, size_t total)
{
    const Audit *audit = context;
    audit->progress(audit->context, done, total);
}

bool preadmit_audit(const preadmit_options *options, preadmit_visit *visit,
                    preadmit_progress *progress, void *context, preadmit_error **error)
{
    Arena *arena = arena_new();
    Error why = {.arena = arena};
    ApiRun *run = run_open(arena, options, &why);
    bool walked = false;
    if (run) {
        Audit audit = {run, denied_state_new(arena), visit, progress, context};
        HistoryWalk walk = {.range = run->options.range,
                            .since = run->options.since,
                            .context = &audit,
                            .visit = visit_commit,
                            .progress = progress ? report_progress : NULL};
        walked = workspace_walk(run->workspace, &walk, &why);
    }
    if (!walked)
        error_export(&why, error);
    arena_free(arena);
    return walked;
}
