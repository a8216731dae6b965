#include "report/report.h"

#include "base/buffer.h"
#include "report/changed_files.h"

const char *report_idle_notice(const Report *report)
{
    const Prediction *prediction = &report->prediction;
    Coverage coverage = report->coverage;
    if (!report->comparison || prediction->changes.count || prediction->findings.count)
        return NULL;
    if (report->is_plan && prediction->objects)
        return prediction->skipped.count ? "No changes in what could be compared with the cluster."
                                         : "No changes: the cluster matches the manifests.";
    if (report->is_plan)
        return "Nothing was compared: no Kubernetes object was found.";
    const char *why = prediction->skipped.count || coverage.predicted < coverage.files.count
                          ? "what changed cannot be predicted"
                      : coverage.files.count ? "no object changed"
                      : !prediction->objects && report_is_lint(report)
                          ? "no Kubernetes object was found"
                          : "no manifest changed";
    const char *files =
        coverage.files.count
            ? text_concat(
                  prediction->arena, "; ",
                  coverage_text(prediction->arena, coverage.predicted, coverage.files.count), "")
            : "";
    return text_format(
        prediction->arena,
        "Nothing was compared: %s%s. --base REV checks a branch, --all every object.", why, files);
}

bool report_is_lint(const Report *report)
{
    return report->comparison && !report->comparison->old_state && !report->is_plan;
}

const Commit *report_commit(const Report *report)
{
    return report->comparison ? report->comparison->commit : NULL;
}

const char *finding_full_message(Arena *arena, const Finding *finding)
{
    if (!finding->label && !finding->details.count)
        return finding->message;
    Buffer text = buffer_new(arena);
    buffer_format(&text, "%s.", finding->message);
    if (finding->label)
        buffer_format(&text, "\n%s%s%s", finding->field ? finding->field : "",
                      finding->field ? ": " : "", finding->label);
    EACH (detail, finding->details)
        buffer_format(&text, "\n%s", detail);
    return text.text;
}

Strings group_clusters(Arena *arena, const FindingGroup *group)
{
    Strings clusters = {0};
    EACH (occurrence, group->occurrences)
        if (occurrence.cluster)
            PUSH(arena, &clusters, occurrence.cluster);
    return clusters;
}

Location location_span(Location location)
{
    location.line += !location.line;
    location.column += !location.column;
    if (location.end_column <= location.column)
        location.end_column = location.column + 1;
    return location;
}
