/* A PodSecurityPolicy as a Constraint. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_PSP_POLICY_H
#define SYSTEMS_KUBERNETES_PODSECURITY_PSP_POLICY_H

#include "engine/cluster.h"
#include "systems/kubernetes/podsecurity/constraints/constraint.h"

const Constraint *psp_constraint(Cluster *cluster, const Object *policy);

#endif
