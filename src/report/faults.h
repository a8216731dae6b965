/* From the findings of a prediction to the faults of its report. */
#ifndef REPORT_FAULTS_H
#define REPORT_FAULTS_H

#include "report/report.h"

/* Sets `faults`, `baselined`, `suppressed` and `counts`. */
void faults_collect(Report *report, const Triage *triage);

#endif
