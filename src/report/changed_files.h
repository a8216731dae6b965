/* What the formats for people say of the changed files. */
#ifndef REPORT_CHANGED_FILES_H
#define REPORT_CHANGED_FILES_H

#include "report/report.h"

/* "predicted 7 of 9 changed files" */
const char *coverage_text(Arena *arena, size_t predicted, size_t changed);
/* "file: reason" for all that was skipped, and for each further file that is not predicted in
 * full, unless an error says why. */
Strings unpredicted_texts(Arena *arena, const Report *report);
/* "file: reason" for each changed file that has no effect, unless a finding says why. */
Strings no_effect_texts(Arena *arena, const Report *report);

#endif
