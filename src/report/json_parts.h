/* What the JSON formats share. Each json_of_ function returns a new reference. */
#ifndef REPORT_JSON_PARTS_H
#define REPORT_JSON_PARTS_H

#include "doc/json.h"
#include "report/output.h"
#include "report/report.h"

/* NULL for NULL, which json_pack's "o*" leaves out. */
json_t *json_of_text(const char *text);
json_t *json_of_strings(Strings strings);
/* NULL for a zeroed identity. */
json_t *json_of_identity(Identity id);
json_t *json_of_mutations(Mutations mutations);
json_t *json_of_commit(const Commit *commit);
json_t *json_of_skipped(Skipped skipped);

/* Writes `json` on one line and releases it. */
void output_json(ReportOutput *out, json_t *json);

/* An array that is written item by item, so that a large report is never in memory whole. */
typedef struct {
    ReportOutput *out;
    const char *margin; /* a line break and the indentation of the array; NULL for one line */
    size_t count;
} JsonArray;

JsonArray array_open(ReportOutput *out, const char *margin);
/* Releases `item`. */
void array_add(JsonArray *array, json_t *item);
void array_close(JsonArray *array);

#endif
