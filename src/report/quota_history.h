/* Each quota's use over the commits of an audit, in memory that does not grow with them. */
#ifndef REPORT_QUOTA_HISTORY_H
#define REPORT_QUOTA_HISTORY_H

#include "report/output.h"
#include "report/report.h"

typedef struct {
    Arena *arena;
    Map series;
    size_t commits;
} QuotaHistory;

/* Once for each commit, in order. */
void quota_history_add(QuotaHistory *history, Arena *scratch, const Report *report);
/* The fullest first, each as a small chart. */
void quota_history_write(QuotaHistory *history, ReportOutput *out);

#endif
