#include "report/report.h"

#include "base/buffer.h"

const char *report_idle_notice(const Report *report)
{
    const Prediction *prediction = &report->prediction;
    if (!report->comparison || prediction->changes.count || prediction->findings.count)
        return NULL;
    if (prediction->skipped.count)
        return "Nothing was compared: what changed cannot be predicted. Use --base REV to check "
               "against another commit, or --all to check every object.";
    if (!prediction->objects && report_is_lint(report))
        return "Nothing was compared: no Kubernetes object was found. Name a path that holds "
               "manifests; --base REV checks a change to them, and --all every object.";
    return "Nothing was compared: no manifest changed. Use --base REV to check against another "
           "commit, or --all to check every object.";
}

bool report_is_lint(const Report *report)
{
    return report->comparison && !report->comparison->old_state;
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
        buffer_format(&text, "\nat %s: %s", finding->field ? finding->field : "this place",
                      finding->label);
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
