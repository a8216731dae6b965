#include "report/report.h"

#include "base/buffer.h"
#include "report/groups.h"

#include <stdlib.h>

static int compare_objects(const char *cluster_a, Identity a, const char *cluster_b, Identity b)
{
    int order = cluster_a == cluster_b ? 0 : strcmp(cluster_a, cluster_b);
    return order ? order : identity_compare(a, b);
}

static int compare_changes(const void *first, const void *second)
{
    const Change *a = *(Change *const *)first, *b = *(Change *const *)second;
    return compare_objects(a->cluster, a->object, b->cluster, b->object);
}

static int compare_effects(const void *first, const void *second)
{
    const Effect *a = first, *b = second;
    return compare_objects(a->cluster, a->object, b->cluster, b->object);
}

static int compare_quotas(const void *first, const void *second)
{
    const QuotaUse *a = first, *b = second;
    int order = strcmp(a->cluster, b->cluster);
    order = order ? order : strcmp(a->ns, b->ns);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : strcmp(a->resource, b->resource);
}

static int compare_skipped(const void *first, const void *second)
{
    const Skipped *a = first, *b = second;
    int order = strcmp(a->file, b->file);
    return order ? order : strcmp(a->reason, b->reason);
}

/* Sorts, and keeps the first of each run of equal items. Returns how many are left. */
static size_t sort_distinct(Arena *arena, void *items, size_t count, size_t size,
                            int (*compare)(const void *, const void *))
{
    vector_sort(arena, items, count, size, compare);
    char *bytes = items;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!kept || compare(bytes + (kept - 1) * size, bytes + i * size) != 0)
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return kept;
}

#define SORT_DISTINCT(arena, vector, compare) \
    ((vector).count = \
         sort_distinct(arena, (vector).items, (vector).count, sizeof(*(vector).items), compare))

static bool has_several_clusters(const Report *report)
{
    if (report->rendering)
        return report->rendering->clusters.count > 1;
    EACH (inventory, report->comparison->inventories)
        if (!text_equal(inventory->cluster, "default"))
            return true;
    return false;
}

void report_settle(Report *report, const Triage *triage)
{
    Prediction *prediction = &report->prediction;
    Arena *arena = prediction->arena;
    SORT(arena, prediction->changes, compare_changes);
    SORT(arena, prediction->effects, compare_effects);
    SORT(arena, prediction->quotas, compare_quotas);
    SORT_DISTINCT(arena, prediction->assumptions, strings_compare);
    SORT_DISTINCT(arena, prediction->skipped, compare_skipped);
    report->several_clusters = has_several_clusters(report);
    groups_collect(report, triage);
}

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

const Change *report_change_of(const Report *report, const FindingGroup *group)
{
    Occurrence first = group->occurrences.items[0];
    if (!first.cluster || !first.object.kind || !report->prediction.changes.count)
        return NULL;
    const Change *wanted = &(Change){.cluster = first.cluster, .object = first.object};
    Change *const *found =
        bsearch(&wanted, report->prediction.changes.items, report->prediction.changes.count,
                sizeof wanted, compare_changes);
    return found ? *found : NULL;
}

const char *finding_fix_text(const Finding *finding)
{
    return finding->fix ? finding->fix : finding->rule->fix;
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

const char *location_file(Location location)
{
    return location.origin ? location.origin->path : "";
}

Location location_span(Location location)
{
    location.line += !location.line;
    location.column += !location.column;
    if (location.end_column <= location.column)
        location.end_column = location.column + 1;
    return location;
}
