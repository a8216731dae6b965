#include "report/groups.h"

#include "base/hash.h"
#include "report/suppression.h"

#include <inttypes.h>

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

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

/* False for a rule that is switched off. */
static bool apply_levels(const Triage *triage, Finding *finding)
{
    for (size_t i = triage->levels.count; i-- > 0;) {
        const RuleLevel *chosen = &triage->levels.items[i];
        if (text_matches_wildcard(finding->rule->id, chosen->pattern)) {
            finding->level = chosen->level;
            return !chosen->off;
        }
    }
    return true;
}

static const char *hex(Arena *arena, uint64_t hash)
{
    return text_format(arena, "%016" PRIx64, hash);
}

/* Tells equal hashes apart by how many came before. */
static const char *numbered(Arena *arena, Map *seen, uint64_t tally, uint64_t hash)
{
    size_t *count = map_ensure(arena, seen, hex(arena, tally), sizeof(size_t));
    return hex(arena, hash_number(hash, (*count)++));
}

/* Baselines store these, so what goes into one never changes. No line does, nor any wording. */
static const char *fingerprint(Arena *arena, Map *seen, const Finding *finding, const char *cluster)
{
    Identity id = finding->object;
    const char *parts[] = {finding->rule->id,
                           cluster,
                           id.group_kind,
                           id.ns,
                           id.kind ? id.name : location_file(finding->location),
                           finding->field};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_text(hash, or_empty(parts[i]));
    return numbered(arena, seen, hash, hash);
}

/* Overlays rename a base's objects, and the fault is still the same. */
static uint64_t hash_without_name(Arena *arena, uint64_t hash, const char *text, Identity id)
{
    if (id.kind)
        text = text_replace(arena, text, identity_text(arena, id), id.kind);
    if (id.kind && *id.ns)
        text = text_replace(arena, text, text_concat(arena, " ", id.ns, "/"), " ");
    return hash_text(hash, text);
}

/* Equal for the same fault in different clusters, never for two findings of one cluster. */
static const char *group_key(Arena *arena, Map *seen, const Finding *finding, const char *cluster)
{
    uint64_t hash =
        hash_text(hash_text(0, finding->rule->id), location_text(arena, finding->location));
    hash = hash_without_name(arena, hash_number(hash, finding->level), finding->message,
                             finding->object);
    EACH (detail, finding->details)
        hash = hash_without_name(arena, hash, detail, finding->object);
    return numbered(arena, seen, hash_text(hash, or_empty(cluster)), hash);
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
    const char *key = group_key(arena, &collector->tallies, finding, occurrence.cluster);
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

static void add_finding(Collector *collector, Finding *finding)
{
    Report *report = collector->report;
    bool suppressed = is_suppressed(&collector->suppressions, finding);
    drop_secret_replacements(report, finding);
    for (size_t i = 0; i == 0 || i < finding->clusters.count; i++) {
        const char *cluster = finding->clusters.count ? finding->clusters.items[i] : NULL;
        const char *print =
            fingerprint(report->prediction.arena, &collector->fingerprints, finding, cluster);
        FindingGroups *list = suppressed                                     ? &report->suppressed
                              : map_get(&collector->triage->baseline, print) ? &report->baselined
                                                                             : &report->groups;
        add_occurrence(collector, list, finding, (Occurrence){cluster, finding->object, print});
    }
}

void groups_collect(Report *report, const Triage *triage)
{
    Arena *arena = report->prediction.arena;
    Collector collector = {.report = report, .triage = triage, .suppressions.files = report->files};
    SORT(arena, report->prediction.findings, by_place);
    EACH (finding, report->prediction.findings)
        if (apply_levels(triage, finding))
            add_finding(&collector, finding);
    SORT(arena, report->groups, gravest_first);
    EACH (group, report->groups)
        report->counts[group->finding->level]++;
}
