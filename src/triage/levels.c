#include "triage/levels.h"

bool levels_apply(RuleLevels levels, Finding *finding)
{
    for (size_t i = levels.count; i-- > 0;) {
        const RuleLevel *chosen = &levels.items[i];
        if (text_matches_wildcard(finding->rule->id, chosen->pattern)) {
            finding->level = chosen->level;
            return !chosen->off;
        }
    }
    return true;
}
