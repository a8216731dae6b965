/* The levels that the user has chosen for rules. */
#ifndef TRIAGE_LEVELS_H
#define TRIAGE_LEVELS_H

#include "findings/finding.h"

typedef struct {
    const char *pattern; /* of rule ids; a later match wins */
    bool off;
    Level level;
} RuleLevel;

typedef VECTOR(RuleLevel) RuleLevels;

/* Sets the finding's level. False where its rule is switched off. */
bool levels_apply(RuleLevels levels, Finding *finding);

#endif
