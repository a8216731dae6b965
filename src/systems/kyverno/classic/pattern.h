/* Holds an object against a pattern whose variables are filled in. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_PATTERN_H
#define SYSTEMS_KYVERNO_CLASSIC_PATTERN_H

#include "systems/kyverno/policy.h"

/* SKIP where an anchor's condition is not met. A FAIL has its place, clause and label. */
RuleResult pattern_check(Arena *arena, Node object, Node pattern);
/* Its status alone, for where a mismatch is no news. */
ResultStatus pattern_test(Arena *arena, Node object, Node pattern);
/* One value against a pattern that is no list or map: `true`, `">=1Gi"`, `"nginx:* |
 * !*:latest"`. */
bool pattern_accepts(Arena *arena, Node value, Node pattern);
/* Whether a text is a range such as "1-10" or "1Gi-4Gi". */
bool pattern_is_range(const char *text);

#endif
