/* Compares two texts by lines. */
#ifndef BASE_LINE_DIFF_H
#define BASE_LINE_DIFF_H

#include "base/text.h"

typedef struct {
    char sign; /* '-' removed, '+' added, ' ' in both */
    const char *text;
} SignedLine;

typedef VECTOR(SignedLine) SignedLines;

/* Every line of both, in order. Where thousands of lines differ, more may count as changed than
 * must. */
SignedLines line_diff(Arena *arena, Strings before, Strings after);

#endif
