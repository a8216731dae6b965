/* The PodSecurity admission plugin. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_POD_SECURITY_H
#define SYSTEMS_KUBERNETES_PODSECURITY_POD_SECURITY_H

#include "engine/system.h"

extern const Stage pod_security_stage, pod_security_labels_stage;
extern const Controller pod_security_warner;

#endif
