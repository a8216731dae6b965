/* Every way to write a report. */
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "base/error.h"
#include "report/output.h"
#include "report/report.h"

typedef void WriteReport(ReportOutput *out, const Report *report);

WriteReport write_text, write_json, write_sarif, write_markdown, write_github, write_gitlab,
    write_baseline, write_objects, write_clusters, write_clusters_json, write_queries;

/* The reports of an audit, written one by one. What `add` keeps, it copies. */
typedef struct {
    const char *name;
    void *(*open)(Arena *arena, ReportOutput *out); /* optional; gives the state */
    void (*add)(void *state, ReportOutput *out, const Report *report);
    void (*finish)(void *state, ReportOutput *out); /* optional */
} TimelineFormat;

extern const TimelineFormat text_timeline, json_timeline, sarif_timeline;

/* NULL, with `error` set, for a name that is unknown or does not suit `report`. */
WriteReport *format_find(const char *name, const Report *report, Error *error);
const TimelineFormat *timeline_format_find(const char *name, Error *error);

#endif
