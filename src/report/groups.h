/* From the findings of a prediction to the faults of its report. */
#ifndef REPORT_GROUPS_H
#define REPORT_GROUPS_H

#include "report/report.h"

/* Sets `groups`, `baselined`, `suppressed` and `counts`. */
void groups_collect(Report *report, const Triage *triage);

#endif
