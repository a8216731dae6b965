/* How many of the changed files were predicted. */
#ifndef TRIAGE_COVERAGE_H
#define TRIAGE_COVERAGE_H

#include "engine/prediction.h"
#include "workspace/workspace.h"

typedef struct {
    ChangedFiles files;
    size_t predicted; /* of those, the ones whose whole effect is known, even if it is none */
} Coverage;

/* `comparison` may be NULL, and then no file has changed. */
Coverage coverage_of(const Comparison *comparison, const Prediction *prediction);
/* "predicted", "no-effect" */
const char *file_status_name(FileStatus status);

#endif
