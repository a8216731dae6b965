#include "triage/triage.h"

#include "triage/groups.h"

#include "triage/places.h"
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

void report_triage(Report *report, const Triage *triage)
{
    Prediction *prediction = &report->prediction;
    Arena *arena = prediction->arena;
    SORT(arena, prediction->changes, compare_changes);
    SORT(arena, prediction->effects, compare_effects);
    SORT(arena, prediction->quotas, compare_quotas);
    SORT_DISTINCT(arena, prediction->assumptions, strings_compare);
    SORT(arena, prediction->skipped, compare_skipped);
    report->several_clusters = has_several_clusters(report);
    report->coverage = coverage_of(report->comparison, prediction);
    places_resolve(report->comparison ? report->comparison->comparer : report->rendering->comparer,
                   prediction);
    SORT_DISTINCT(arena, prediction->skipped, compare_skipped);
    groups_collect(report, triage);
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
