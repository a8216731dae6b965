/* Comments that switch a rule off: `# preadmit: ignore RULE[,RULE...] REASON`. */
#ifndef TRIAGE_SUPPRESSION_H
#define TRIAGE_SUPPRESSION_H

#include "findings/finding.h"
#include "triage/file_lines.h"

typedef struct {
    FileLines *files;
    Map by_origin;
} Suppressions;

/* Whether a comment covers the finding. One that would, but gives no reason, does not: the finding
 * gains a detail that says so. */
bool is_suppressed(Suppressions *suppressions, Finding *finding);
/* The file's comments that are misspelt and, with `checks_all`, those that no finding has used. */
Findings suppression_faults(Suppressions *suppressions, const Origin *origin, bool checks_all);

#endif
