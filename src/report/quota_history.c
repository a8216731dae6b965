#include "report/quota_history.h"

#include "report/summary.h"
#include "report/wording.h"

#include <math.h>
#include <stdio.h>

enum { CELLS = 24, MOST_SERIES = 12, SHORT_ID = 8, UNSEEN = -1 };

typedef struct {
    const char *name;
    /* The highest share of the limit at rest in each `span` commits. When the commits outgrow the
     * cells, pairs of them merge. */
    double cells[CELLS];
    size_t span, filled;
    double resting, highest;
    Quantity first, last, hard, peak, peak_hard;
    char peak_commit[SHORT_ID + 1];
} Series;

/* Makes room for `commit`, and fills the cells up to its own with the use that has stood since. */
static void advance(Series *series, size_t commit)
{
    while (commit >= series->span * CELLS) {
        for (; series->filled < CELLS; series->filled++)
            series->cells[series->filled] = series->resting;
        for (size_t i = 0; i < CELLS / 2; i++)
            series->cells[i] = fmax(series->cells[2 * i], series->cells[2 * i + 1]);
        series->filled = CELLS / 2;
        series->span *= 2;
    }
    for (; series->filled <= commit / series->span; series->filled++)
        series->cells[series->filled] = series->resting;
}

static Series *series_of(QuotaHistory *history, Arena *scratch, const QuotaUse *use)
{
    bool named = !text_equal(use->cluster, "default");
    const char *name = text_format(scratch, "%s%s%s %s", named ? use->cluster : "",
                                   named ? ": " : "", quota_name(scratch, use), use->resource);
    Series *series = map_get(&history->series, name);
    if (!series) {
        series = NEW(history->arena, Series);
        *series = (Series){.name = text_copy(history->arena, name),
                           .span = 1,
                           .resting = UNSEEN,
                           .highest = UNSEEN,
                           .first = use->after};
        map_put(history->arena, &history->series, series->name, series);
    }
    return series;
}

void quota_history_add(QuotaHistory *history, Arena *scratch, const Report *report)
{
    size_t commit = history->commits++;
    EACH_REF (use, report->prediction.quotas) {
        Series *series = series_of(history, scratch, use);
        advance(series, commit);
        series->resting = share_of(use->after, use->hard);
        double *cell = &series->cells[commit / series->span];
        *cell = commit % series->span ? fmax(*cell, series->resting) : series->resting;
        series->last = use->after;
        series->hard = use->hard;
        if (quota_share(use) > series->highest) {
            series->highest = quota_share(use);
            series->peak = use->peak;
            series->peak_hard = use->hard;
            snprintf(series->peak_commit, sizeof series->peak_commit, "%.*s", SHORT_ID,
                     report_commit(report)->id);
        }
    }
}

static const char *chart_of(Arena *arena, const Series *series)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const size_t top = COUNT_OF(blocks) - 1;
    Buffer chart = buffer_new(arena);
    for (size_t i = 0; i < series->filled; i++) {
        double share = fmin(series->cells[i], 1);
        buffer_add(&chart, share < 0 ? " " : blocks[(size_t)(share * (double)top)]);
    }
    return chart.text;
}

static int fullest_first(const void *first, const void *second)
{
    const Series *a = *(Series *const *)first, *b = *(Series *const *)second;
    int order = (a->highest < b->highest) - (a->highest > b->highest);
    return order ? order : strcmp(a->name, b->name);
}

static void write_series(ReportOutput *out, const Series *series, int width)
{
    Arena *arena = out->scratch;
    output_say(out, PLAIN, "  %-*s  ", width, series->name);
    output_say(out, BLUE, "%s", chart_of(arena, series));
    output_say(out, PLAIN, "  %s -> %s of %s, ", quantity_text(arena, series->first),
               quantity_text(arena, series->last), quantity_text(arena, series->hard));
    output_line(out, series->highest > 1 ? RED : PLAIN, "peak %s of %s in %s",
                quantity_text(arena, series->peak), quantity_text(arena, series->peak_hard),
                series->peak_commit);
}

void quota_history_write(QuotaHistory *history, ReportOutput *out)
{
    VECTOR(Series *) all = {0};
    EACH (each, history->series.entries)
        if (((Series *)each.value)->highest > 0 || output_is(out, PREADMIT_VERBOSE))
            PUSH(out->scratch, &all, each.value);
    if (!all.count)
        return;
    SORT(out->scratch, all, fullest_first);
    size_t left_out =
        output_is(out, PREADMIT_VERBOSE) || all.count < MOST_SERIES ? 0 : all.count - MOST_SERIES;
    all.count -= left_out;
    int width = 0;
    EACH (series, all)
        width = (int)strlen(series->name) > width ? (int)strlen(series->name) : width;
    output_line(out, BOLD, "Quota use at rest, from the first commit to the last");
    EACH (series, all) {
        advance(series, history->commits - 1);
        write_series(out, series, width);
    }
    if (left_out)
        output_line(out, DIM, "  ... and %zu emptier (--verbose shows all)", left_out);
    output_add(out, "\n");
}
