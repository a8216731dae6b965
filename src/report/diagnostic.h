/* One finding for a terminal: outcome, place, sum, way out. */
#ifndef REPORT_DIAGNOSTIC_H
#define REPORT_DIAGNOSTIC_H

#include "report/output.h"
#include "report/report.h"

void write_diagnostic(ReportOutput *out, const Report *report, const FindingGroup *group);
Paint level_paint(Level level);

#endif
