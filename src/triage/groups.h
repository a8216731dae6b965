/* From the findings of a prediction to the faults of its report. */
#ifndef TRIAGE_GROUPS_H
#define TRIAGE_GROUPS_H

#include "triage/triage.h"

/* Sets `groups`, `baselined`, `suppressed` and `counts`. */
void groups_collect(Report *report, const Triage *triage);

#endif
