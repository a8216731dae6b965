#include "triage/levels.h"

static const RuleLevel *last_match(RuleLevels levels, RuleId rule)
{
    for (size_t i = levels.count; i-- > 0;)
        if (text_matches_wildcard(rule->id, levels.items[i].pattern))
            return &levels.items[i];
    return NULL;
}

static bool is_stricter(const RuleLevel *a, const RuleLevel *b)
{
    return !a->off && (b->off || a->level > b->level);
}

/* An id beats a pattern. Between equals the stricter holds: a user who switched one id off
 * and made the other an error must keep that gate. */
static const RuleLevel *reconcile(RuleId rule, const RuleLevel *own, const RuleLevel *synonym)
{
    if (!synonym || text_matches_wildcard(rule->id, synonym->pattern))
        return own;
    bool names_own = text_equal(own->pattern, rule->id),
         names_synonym = text_equal(synonym->pattern, rule->synonym->id);
    if (names_own != names_synonym)
        return names_own ? own : synonym;
    return is_stricter(synonym, own) ? synonym : own;
}

bool levels_apply(RuleLevels levels, Finding *finding)
{
    RuleId rule = finding->rule;
    const RuleLevel unchosen = {.pattern = "*", .level = finding->level};
    const RuleLevel *chosen = last_match(levels, rule);
    chosen = chosen ? chosen : &unchosen;
    if (rule->synonym)
        chosen = reconcile(rule, chosen, last_match(levels, rule->synonym));
    finding->level = chosen->level;
    return !chosen->off;
}
