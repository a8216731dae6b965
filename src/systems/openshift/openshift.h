/* OpenShift: image streams, triggers, DeploymentConfigs, cluster quotas and SCCs. */
#ifndef SYSTEMS_OPENSHIFT_OPENSHIFT_H
#define SYSTEMS_OPENSHIFT_OPENSHIFT_H

#include "engine/system.h"

extern const System openshift_system;

#endif
