#include "findings/rule.h"

RuleId rule_find(const char *id)
{
    const RuleId *rule = rule_catalogue;
    while (*rule && !text_equal((*rule)->id, id))
        rule++;
    return *rule;
}

const char *level_name(Level level)
{
    return level == LEVEL_ERROR ? "error" : level == LEVEL_WARNING ? "warning" : "note";
}
