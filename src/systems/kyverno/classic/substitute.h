/* Fills in `{{ variables }}` and `$(./references)`. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_SUBSTITUTE_H
#define SYSTEMS_KYVERNO_CLASSIC_SUBSTITUTE_H

#include "systems/kyverno/classic/evaluation.h"

/* In the keys and strings of `document`, which is itself the result where it has none. A string
 * that is one variable takes that value's type. */
Node substitute_variables(Evaluation *evaluation, Node document);
/* The same for a pattern or patch of the rule, which is not even read where the rule has none. */
Node substitute_in_body(Evaluation *evaluation, Node document);
bool substitute_is_needed(Node document);
/* For a finding: secrets are hidden, and a message whose variables fail stays as it is written. */
const char *substitute_message(Evaluation *evaluation, Node message);
/* The first innermost variable of `text`, with its braces; `data` is NULL where there is none. */
Bytes variable_find(const char *text);
/* What stands between those braces. */
const char *variable_expression(Arena *arena, Bytes variable);

/* An expression in braces, for a message: on one line, and cut short if it is long. */
const char *variable_show(Arena *arena, const char *expression);

#endif
