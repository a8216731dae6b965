/* What a report for people picks from the changes, effects and quotas. */
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "report/report.h"
#include "report/steps.h"

typedef struct {
    SummarySteps steps;
    size_t steps_left_out;
    VECTOR(const QuotaUse *) quotas; /* those that the change brings near their limit, or over it */
    size_t quotas_left_out;
    Effects losses;
} Summary;

/* With more than `most` steps or quotas, those that say most are kept, still in the report's
 * order. Of a long lint none is: its findings say all. SIZE_MAX keeps everything. */
Summary summary_of(Arena *arena, const Report *report, size_t most);
/* The changes and the effects that lose data, all as effects. */
Effects losses_of(Arena *arena, const Prediction *prediction);

/* "+", "~", "-" */
const char *action_sign(Action action);
/* "denied", "unknown", "no effect"; NULL where the sign says it all. */
const char *change_remark(const Change *change);
/* `cells` characters: '#' in use throughout, '+' added at the peak, '.' free; and after them '!'
 * where the peak is over the limit. */
const char *quota_bar(Arena *arena, const QuotaUse *use, int cells);
/* Above 1 where `used` is over the limit. */
double share_of(Quantity used, Quantity hard);
/* That of the peak. */
double quota_share(const QuotaUse *use);

#endif
