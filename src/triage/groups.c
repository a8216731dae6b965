#include "triage/groups.h"

#include "triage/fingerprint.h"
#include "triage/suppression.h"

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static const char *first_cluster(const Finding *finding)
{
    return finding->clusters.count ? finding->clusters.items[0] : "";
}

static int by_place(const void *first, const void *second)
{
    const Finding *a = *(Finding *const *)first, *b = *(Finding *const *)second;
    int order = strcmp(location_file(a->location), location_file(b->location));
    order = order ? order : compare_numbers(a->location.line, b->location.line);
    order = order ? order : compare_numbers(a->location.column, b->location.column);
    order = order ? order : strcmp(a->rule->id, b->rule->id);
    order = order ? order : strcmp(first_cluster(a), first_cluster(b));
    return order ? order : strcmp(a->message, b->message);
}

static int gravest_first(const void *first, const void *second)
{
    const FindingGroup *a = *(FindingGroup *const *)first, *b = *(FindingGroup *const *)second;
    return compare_numbers(b->finding->level, a->finding->level);
}

typedef struct {
    Report *report;
    const Triage *triage;
    Suppressions suppressions;
    Map fingerprints, tallies, groups;
} Collector;

static void add_occurrence(Collector *collector, FindingGroups *list, const Finding *finding,
                           Occurrence occurrence)
{
    Arena *arena = collector->report->prediction.arena;
    const char *key = finding_group_key(arena, &collector->tallies, finding, occurrence.cluster);
    void **slot =
        map_slot(arena, &collector->groups, text_format(arena, "%s %p", key, (void *)list));
    FindingGroup *group = *slot;
    if (!group) {
        *slot = group = NEW(arena, FindingGroup);
        group->finding = finding;
        PUSH(arena, list, group);
    }
    PUSH(arena, &group->occurrences, occurrence);
}

/* A replacement tells much of the value that it replaces. */
static void drop_secret_replacements(Report *report, Finding *finding)
{
    EACH (replacement, finding->replacements) {
        if (!file_lines_show(report->files, replacement.location.origin,
                             replacement.location.line)) {
            finding->replacements.count = 0;
            break;
        }
    }
}

/* Where a fault occurs several times in one field, the first is enough to cover it. */
static bool lists(const Collector *collector, const Finding *finding, const char *cluster)
{
    return map_get(
        &collector->triage->baseline,
        finding_fingerprint(collector->report->prediction.arena, &(Map){0}, finding, cluster));
}

/* A baseline may know the finding by a rule's other id, or by a name that its cluster had. */
static bool is_in_baseline(Collector *collector, const Finding *finding, const char *cluster,
                           const char *print)
{
    Arena *arena = collector->report->prediction.arena;
    const Map *baseline = &collector->triage->baseline;
    if (!baseline->entries.count)
        return false;
    bool found = map_get(baseline, print);
    Finding former = *finding;
    former.rule =
        finding->rule->baselined_as ? rule_find(finding->rule->baselined_as) : finding->rule;
    EACH (other, finding_synonym_fingerprints(arena, finding, cluster))
        found |= map_get(baseline, other) != NULL;
    if (former.rule != finding->rule)
        found |= lists(collector, &former, cluster);
    const Comparison *comparison = collector->report->comparison;
    Map tried = {0};
    EACH (name, comparison && cluster ? comparison_former_names(comparison, cluster) : (Strings){0})
        if (map_add(arena, &tried, name))
            found = found || lists(collector, finding, name) || lists(collector, &former, name);
    return found;
}

static void add_finding(Collector *collector, Finding *finding)
{
    Report *report = collector->report;
    bool suppressed = is_suppressed(&collector->suppressions, finding);
    drop_secret_replacements(report, finding);
    for (size_t i = 0; i == 0 || i < finding->clusters.count; i++) {
        const char *cluster = finding->clusters.count ? finding->clusters.items[i] : NULL;
        const char *print = finding_fingerprint(report->prediction.arena, &collector->fingerprints,
                                                finding, cluster);
        FindingGroups *list = suppressed ? &report->suppressed
                              : is_in_baseline(collector, finding, cluster, print)
                                  ? &report->baselined
                                  : &report->groups;
        add_occurrence(collector, list, finding, (Occurrence){cluster, finding->object, print});
    }
    if (finding->field && finding->field_key_is_secret)
        finding->field =
            text_slice(report->prediction.arena, finding->field, strcspn(finding->field, "["));
}

static void add_suppression_faults(Collector *collector)
{
    Report *report = collector->report;
    bool checks_all = report->comparison && !report->comparison->old_state && !report->is_plan;
    Map seen = {0};
    EACH (change, report->prediction.changes) {
        const Origin *origin = change->location.origin;
        if (!origin || !node_exists(change->manifest) ||
            !map_add(report->prediction.arena, &seen, origin->path))
            continue;
        EACH (finding, suppression_faults(&collector->suppressions, origin, checks_all))
            if (levels_apply(collector->triage->levels, finding))
                add_finding(collector, finding);
    }
}

void groups_collect(Report *report, const Triage *triage)
{
    Arena *arena = report->prediction.arena;
    Collector collector = {.report = report, .triage = triage, .suppressions.files = report->files};
    SORT(arena, report->prediction.findings, by_place);
    EACH (finding, report->prediction.findings)
        if (levels_apply(triage->levels, finding))
            add_finding(&collector, finding);
    add_suppression_faults(&collector);
    SORT(arena, report->groups, gravest_first);
    EACH (group, report->groups)
        report->counts[group->finding->level]++;
}
