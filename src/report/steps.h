/* The changes as people read them: each with its diff and its effects, and nothing twice. */
#ifndef REPORT_STEPS_H
#define REPORT_STEPS_H

#include "report/diff_lines.h"

typedef VECTOR(const Effect *) Effects;

typedef struct {
    const Change *change; /* NULL for the effects of a cause that is not among the changes */
    Strings clusters;     /* all that get this same step */
    DiffLines lines;
    Effects effects;
    const char *former_name; /* of a generated object, whose name follows its content */
    size_t alike;            /* further objects of which only the version labels change */
} SummaryStep;

typedef VECTOR(SummaryStep) SummarySteps;

/* In order of their clusters. With `whole`, objects that change only in their labels stay apart. */
SummarySteps steps_of(Arena *arena, const Prediction *prediction, bool whole);

#endif
