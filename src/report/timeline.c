/* An audit as text: the commits that went wrong, each quota over time, and the totals. */
#include "report/changed_files.h"
#include "report/diagnostic.h"
#include "report/formats.h"
#include "report/quota_history.h"
#include "report/text_summary.h"
#include "report/wording.h"

enum { MOST_OF_A_COMMIT = 10, MOST_SKIPPED_KEPT = 200, MOST_SKIPPED_SHOWN = 4 };

typedef struct {
    Arena *arena;
    QuotaHistory quotas;
    size_t changes, denied, blocked, held, partly_skipped;
    size_t changed_files, predicted_files;
    size_t counts[LEVEL_ERROR + 1];
    Map skipped; /* a set of texts */
} Timeline;

static void *open_timeline(Arena *arena, ReportOutput *out)
{
    (void)out;
    Timeline *timeline = NEW(arena, Timeline);
    *timeline = (Timeline){.arena = arena, .quotas.arena = arena};
    return timeline;
}

static void tally(Timeline *timeline, Arena *scratch, const Report *report)
{
    const Prediction *prediction = &report->prediction;
    timeline->changes += prediction->changes.count;
    EACH (change, prediction->changes) {
        timeline->denied += change->verdict == VERDICT_DENIED;
        timeline->blocked += change->pods && change->pods->outcome == OUTCOME_BLOCKED;
        timeline->held += change->pods && change->pods->outcome == OUTCOME_HELD;
    }
    for (size_t level = 0; level < COUNT_OF(timeline->counts); level++)
        timeline->counts[level] += report->counts[level];
    timeline->changed_files += report->coverage.files.count;
    timeline->predicted_files += report->coverage.predicted;
    timeline->partly_skipped +=
        prediction->skipped.count || report->coverage.predicted < report->coverage.files.count;
    EACH (text, unpredicted_texts(scratch, report))
        if (timeline->skipped.entries.count < MOST_SKIPPED_KEPT &&
            !map_get(&timeline->skipped, text))
            map_put(timeline->arena, &timeline->skipped, text_copy(timeline->arena, text),
                    timeline);
    quota_history_add(&timeline->quotas, scratch, report);
}

static void write_brief(ReportOutput *out, const Report *report, const FindingGroup *group)
{
    const Finding *finding = group->finding;
    const char *clusters = clusters_text(out->scratch, report, group);
    output_say(out, level_paint(finding->level), "    %s[%s]", level_name(finding->level),
               finding->rule->id);
    output_line(out, PLAIN, ": %s", finding->message);
    output_line(out, DIM, "      %s%s%s", location_text(out->scratch, finding->location),
                clusters ? ", " : "", clusters ? clusters : "");
}

static void write_commit(ReportOutput *out, const Report *report)
{
    bool verbose = output_is(out, PREADMIT_VERBOSE);
    size_t grave = report->counts[LEVEL_ERROR] + report->counts[LEVEL_WARNING];
    Effects losses = losses_of(out->scratch, &report->prediction);
    if (!verbose && !grave && !losses.count)
        return;
    const Commit *commit = report_commit(report);
    output_say(out, YELLOW, "%.8s", commit->id);
    output_say(out, PLAIN, " %.10s ", commit->date);
    output_say(out, BOLD, "%s", commit->subject);
    output_line(out, DIM, " (%s)", commit->author);
    if (verbose) {
        write_text(out, report);
    } else {
        for (size_t i = 0; i < grave && i < MOST_OF_A_COMMIT; i++)
            write_brief(out, report, report->groups.items[i]);
        if (grave > MOST_OF_A_COMMIT)
            output_line(out, DIM, "    ... and %zu more", grave - MOST_OF_A_COMMIT);
        EACH (loss, losses)
            output_line(out, RED, "    DATA LOSS: %s", effect_text(out->scratch, loss));
    }
    output_add(out, "\n");
}

static void add_commit(void *state, ReportOutput *out, const Report *report)
{
    tally(state, out->scratch, report);
    write_commit(out, report);
}

static void write_totals(const Timeline *timeline, ReportOutput *out)
{
    Arena *arena = out->scratch;
    const char *levels = levels_text(arena, timeline->counts);
    output_line(out, timeline->counts[LEVEL_ERROR] ? RED : BOLD,
                "%s with %s: %zu denied, %zu blocked, %zu held. %s; %s.",
                text_count(arena, (int64_t)timeline->quotas.commits, "commit"),
                text_count(arena, (int64_t)timeline->changes, "change"), timeline->denied,
                timeline->blocked, timeline->held, levels ? levels : "No findings",
                coverage_text(arena, timeline->predicted_files, timeline->changed_files));
    if (timeline->counts[LEVEL_ERROR] || timeline->counts[LEVEL_WARNING])
        output_line(out, PLAIN, "`preadmit check --head COMMIT` shows one commit in full.");
}

static void finish_timeline(void *state, ReportOutput *out)
{
    Timeline *timeline = state;
    if (!timeline->quotas.commits) {
        output_line(out, PLAIN,
                    "Nothing was compared: no commit in this range changes a manifest.");
        return;
    }
    if (!output_is(out, PREADMIT_QUIET))
        quota_history_write(&timeline->quotas, out);
    Strings skipped = {0};
    EACH (each, timeline->skipped.entries)
        PUSH(out->scratch, &skipped, each.key);
    if (skipped.count)
        output_line(out, PLAIN, "Part of %s could not be predicted, such as:",
                    text_count(out->scratch, (int64_t)timeline->partly_skipped, "commit"));
    EACH (gist, digest_of(out->scratch, skipped, MOST_SKIPPED_SHOWN).gists)
        output_line(out, PLAIN, "  %s", gist.text);
    write_totals(timeline, out);
}

const TimelineFormat text_timeline = {"text", open_timeline, add_commit, finish_timeline};
