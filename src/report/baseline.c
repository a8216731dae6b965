/* The baseline file, which triage/baseline.c reads. */
#include "triage/baseline.h"
#include "report/formats.h"
#include "report/json_parts.h"

typedef struct {
    const char *cluster, *subject, *rule, *field, *fingerprint;
} Row;

typedef VECTOR(Row) Rows;

static int compare_rows(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    int order = strcmp(a->subject, b->subject);
    order = order ? order : strcmp(a->rule, b->rule);
    return order ? order : strcmp(a->fingerprint, b->fingerprint);
}

static void add_rows(Arena *arena, Rows *rows, FindingGroups groups)
{
    EACH (group, groups) {
        const Finding *finding = group->finding;
        EACH (each, group->occurrences) {
            const char *subject = each.object.kind ? identity_text(arena, each.object)
                                                   : location_file(finding->location);
            PUSH(arena, rows,
                 (Row){each.cluster, subject, finding->rule->id, finding->field, each.fingerprint});
        }
    }
}

/* One finding a line, in an order that no edit disturbs, so that its diffs are small. */
void write_baseline(ReportOutput *out, const Report *report)
{
    Rows rows = {0};
    add_rows(out->scratch, &rows, report->groups);
    add_rows(out->scratch, &rows, report->baselined);
    SORT(out->scratch, rows, compare_rows);
    output_format(out, "{\n  \"version\": %d,\n  \"findings\": ", BASELINE_VERSION);
    JsonArray array = array_open(out, "\n  ");
    EACH (row, rows)
        array_add(&array, json_pack("{so ss so* so* ss}", "about", json_of_text(row.subject),
                                    "rule", row.rule, "field", json_of_text(row.field), "cluster",
                                    json_of_text(row.cluster), "fingerprint", row.fingerprint));
    array_close(&array);
    output_add(out, "\n}\n");
}
