/* The text report. What matters most comes last, where a terminal leaves it in view. */
#include "report/changed_files.h"
#include "report/diagnostic.h"
#include "report/formats.h"
#include "report/text_summary.h"
#include "report/wording.h"

enum { MOST_STEPS = 12, MOST_REMARKS = 4, MOST_WARNINGS = 5, MOST_NOTES = 3 };

/* How many findings of one rule are shown in full. */
static size_t most_of_a_rule(const ReportOutput *out, const Report *report, Level level)
{
    if (level == LEVEL_ERROR || output_is(out, PREADMIT_VERBOSE))
        return SIZE_MAX;
    if (level == LEVEL_WARNING)
        return MOST_WARNINGS;
    return report_is_lint(report) && report->prediction.changes.count > MOST_STEPS ? 0 : MOST_NOTES;
}

static void write_findings(ReportOutput *out, const Report *report, Level level)
{
    size_t most = most_of_a_rule(out, report, level);
    Map by_rule = {0};
    EACH (group, report->groups) {
        if (group->finding->level != level)
            continue;
        size_t *count =
            map_ensure(out->scratch, &by_rule, group->finding->rule->id, sizeof(size_t));
        if ((*count)++ < most) {
            write_diagnostic(out, report, group);
            output_add(out, "\n");
        }
    }
    bool shortened = false;
    EACH (rule, by_rule.entries) {
        size_t count = *(size_t *)rule.value;
        if (count <= most)
            continue;
        output_say(out, level_paint(level), "%s[%s]", level_name(level), rule.key);
        output_line(out, PLAIN, ": %s (%zu%s; --verbose shows each)", rule_find(rule.key)->summary,
                    count - most, most ? " more" : "");
        shortened = true;
    }
    output_add(out, shortened ? "\n" : "");
}

static void write_summary(ReportOutput *out, const Report *report, const Summary *summary)
{
    const char *notice = report_idle_notice(report);
    bool grave = report->counts[LEVEL_ERROR] || summary->losses.count;
    if (notice)
        output_line(out, PLAIN, "%s", notice);
    else if (!output_is(out, PREADMIT_QUIET) || grave || report->counts[LEVEL_WARNING])
        output_line(out, grave ? RED : BOLD, "%s", summary_text(out->scratch, report));
}

void write_text(ReportOutput *out, const Report *report)
{
    Summary summary =
        summary_of(out->scratch, report, output_is(out, PREADMIT_VERBOSE) ? SIZE_MAX : MOST_STEPS);
    bool quiet = output_is(out, PREADMIT_QUIET);
    if (!quiet) {
        write_steps(out, report, &summary);
        write_quotas(out, report, &summary);
        write_findings(out, report, LEVEL_NOTE);
    }
    write_findings(out, report, LEVEL_WARNING);
    write_findings(out, report, LEVEL_ERROR);
    write_losses(out, report, &summary);
    if (!quiet) {
        write_digest(out, DIM, "assumed: ", report->prediction.assumptions, MOST_REMARKS);
        write_digest(out, DIM, "no effect: ", no_effect_texts(out->scratch, report), MOST_REMARKS);
    }
    write_digest(out, PLAIN, "skipped: ", unpredicted_texts(out->scratch, report), MOST_REMARKS);
    write_summary(out, report, &summary);
}
