/* What every format asks of a report and of its findings. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "triage/triage.h"

/* Why nothing was checked and what to do about it; NULL where something was. */
const char *report_idle_notice(const Report *report);
/* Every object counts as new, so that the list of changes tells nothing. */
bool report_is_lint(const Report *report);
/* NULL outside an audit. */
const Commit *report_commit(const Report *report);

/* The message with its label and details, for formats that have no excerpt to put them under. */
const char *finding_full_message(Arena *arena, const Finding *finding);
Strings group_clusters(Arena *arena, const FindingGroup *group);
/* With what is missing filled in, for formats that insist on a range of at least one column. */
Location location_span(Location location);

#endif
