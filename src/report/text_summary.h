/* The plan of the text report: what changes, each quota's bar, and lost data. */
#ifndef REPORT_TEXT_SUMMARY_H
#define REPORT_TEXT_SUMMARY_H

#include "report/output.h"
#include "report/summary.h"

/* "clusters prod, staging" */
const char *step_clusters_text(Arena *arena, const SummaryStep *step);
bool steps_share_clusters(const SummaryStep *a, const SummaryStep *b);
void write_step(ReportOutput *out, const SummaryStep *step);

/* Each writes a paragraph and a blank line, or nothing. */
void write_steps(ReportOutput *out, const Report *report, const Summary *summary);
void write_quotas(ReportOutput *out, const Report *report, const Summary *summary);
void write_losses(ReportOutput *out, const Report *report, const Summary *summary);

/* A line for each sentence, after `lead`; unless verbose, no more than `most` and none twice. */
void write_digest(ReportOutput *out, Paint paint, const char *lead, Strings sentences, size_t most);

#endif
