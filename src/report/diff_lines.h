/* The diff of an object and its mutations, as lines for people. None is escaped yet. */
#ifndef REPORT_DIFF_LINES_H
#define REPORT_DIFF_LINES_H

#include "engine/prediction.h"

typedef struct {
    char sign;   /* '+', '-', '~', or ' ' for a line that is there for context */
    bool is_sub; /* it is part of the value of the field above */
    const char *text;
    Location location; /* what was edited; no origin for a part */
} DiffLine;

typedef VECTOR(DiffLine) DiffLines;

/* Version labels are summed up in one line. */
DiffLines lines_of_diff(Arena *arena, FieldDiffs fields);
/* `patch` is RFC 6902. `patched` gives list items their names, and may be empty. */
DiffLines lines_of_patch(Arena *arena, Node patch, Node patched);
/* Whether only labels change that a chart stamps on every object. */
bool diff_is_only_version_labels(FieldDiffs fields);

#endif
