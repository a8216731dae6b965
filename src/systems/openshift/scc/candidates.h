/* The SCCs of a cluster, built in or given, in the order in which admission tries them. */
#ifndef SYSTEMS_OPENSHIFT_SCC_CANDIDATES_H
#define SYSTEMS_OPENSHIFT_SCC_CANDIDATES_H

#include "engine/cluster.h"

typedef struct {
    const char *name;
    Node scc;
    int64_t priority, laxity;
} Candidate;

typedef VECTOR(Candidate) Candidates;

Candidates scc_candidates(Cluster *cluster);

#endif
