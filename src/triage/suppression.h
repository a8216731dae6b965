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

#endif
