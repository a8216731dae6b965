/* Workflow commands, which GitHub Actions turns into annotations. It shows ten of each level, so
 * the order of the report matters: errors first. */
#include "report/changed_files.h"
#include "report/formats.h"
#include "report/printable.h"
#include "report/summary.h"
#include "report/wording.h"

enum { MOST_SKIPPED = 3 };

static const char *escape_data(Arena *arena, const char *text)
{
    Strings lines = text_split(arena, text_replace(arena, text, "%", "%25"), '\n');
    EACH_REF (line, lines)
        *line = printable(arena, *line);
    return text_join(arena, lines, "%0A");
}

static const char *escape_property(Arena *arena, const char *text)
{
    return text_replace(arena, text_replace(arena, escape_data(arena, text), ":", "%3A"), ",",
                        "%2C");
}

static void annotate(ReportOutput *out, const char *command, Location at, const char *title,
                     const char *text)
{
    Arena *arena = out->scratch;
    output_format(out, "::%s ", command);
    at = location_span(at);
    if (at.origin)
        output_format(out, "file=%s,line=%u,col=%u,endColumn=%u,",
                      escape_property(arena, at.origin->path), at.line, at.column, at.end_column);
    output_format(out, "title=%s::%s\n", escape_property(arena, title), escape_data(arena, text));
}

void write_github(ReportOutput *out, const Report *report)
{
    Arena *arena = out->scratch;
    const Location nowhere = {0};
    EACH (group, report->groups) {
        const Finding *finding = group->finding;
        annotate(out, finding->level == LEVEL_NOTE ? "notice" : level_name(finding->level),
                 finding->location, finding->rule->id, story_of(arena, report, group));
    }
    Strings losses = {0};
    EACH (loss, losses_of(arena, &report->prediction))
        PUSH(arena, &losses, effect_text(arena, loss));
    if (losses.count)
        annotate(out, "warning", nowhere, "DATA LOSS", text_join(arena, losses, "\n"));
    Digest skipped = digest_of(arena, unpredicted_texts(arena, report), MOST_SKIPPED);
    EACH (gist, skipped.gists)
        annotate(out, "notice", nowhere, "Not predicted", gist_text(arena, gist));
    Coverage coverage = report->coverage;
    if (report_idle_notice(report))
        annotate(out, "notice", nowhere, "preadmit", report_idle_notice(report));
    else if (coverage.predicted < coverage.files.count)
        annotate(out, "notice", nowhere, "preadmit",
                 coverage_text(arena, coverage.predicted, coverage.files.count));
}
