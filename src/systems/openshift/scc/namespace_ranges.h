/* An SCC leaves ids and the SELinux level to what the cluster has allotted to each namespace. */
#ifndef SYSTEMS_OPENSHIFT_SCC_NAMESPACE_RANGES_H
#define SYSTEMS_OPENSHIFT_SCC_NAMESPACE_RANGES_H

#include "systems/kubernetes/podsecurity/constraints/constraint.h"
#include "systems/openshift/scc/candidates.h"

/* What is not known is empty. */
typedef struct {
    IdRanges users, groups;
    const char *level;
} NamespaceRanges;

NamespaceRanges namespace_ranges_of(Arena *arena, Node namespace_metadata);
const Constraint *scc_constraint(Arena *arena, const Candidate *candidate,
                                 const NamespaceRanges *ranges);

#endif
