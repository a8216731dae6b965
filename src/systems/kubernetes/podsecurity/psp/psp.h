/* PodSecurityPolicy, which Kubernetes had up to 1.24. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_PSP_PSP_H
#define SYSTEMS_KUBERNETES_PODSECURITY_PSP_PSP_H

#include "engine/system.h"

extern const Stage pod_security_policy_stage;

#endif
