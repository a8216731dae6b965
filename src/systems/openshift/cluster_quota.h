/* ClusterResourceQuota: one quota for all the namespaces that it selects. */
#ifndef SYSTEMS_OPENSHIFT_CLUSTER_QUOTA_H
#define SYSTEMS_OPENSHIFT_CLUSTER_QUOTA_H

#include "systems/kubernetes/quota/ledger.h"

extern const QuotaKind cluster_quota_kind;

#endif
