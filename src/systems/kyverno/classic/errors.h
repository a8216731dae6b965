/* Why Kyverno's own webhook refuses a ClusterPolicy or Policy. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_ERRORS_H
#define SYSTEMS_KYVERNO_CLASSIC_ERRORS_H

#include "systems/kyverno/classic/evaluation.h"

/* Adds all the faults of a policy whose rules are compiled, short of their autogen copies. */
void classic_find_errors(KyvernoPolicy *policy);

/* Parts of that. */
void classic_find_variable_errors(KyvernoPolicy *policy);
void classic_find_match_errors(KyvernoPolicy *policy, const ClassicRule *rule);
void classic_find_generate_errors(KyvernoPolicy *policy, Node generate);
/* Whether it is also run on existing objects, for which nobody asks. */
bool classic_scans_in_background(const KyvernoPolicy *policy);

#endif
