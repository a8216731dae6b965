/* What the result of a mutation's expression does to the object. */
#ifndef SYSTEMS_KUBERNETES_POLICY_MUTATION_H
#define SYSTEMS_KUBERNETES_POLICY_MUTATION_H

#include "systems/kubernetes/policy/run.h"

/* `patch` is an apply configuration or a JSON patch, as the clause says. The result has its
 * defaults, and what stays keeps its position. It means nothing once `*failure` is set. */
Node mutation_apply(PolicyRun *run, const Clause *mutation, Node patch, CelValue *failure);

#endif
