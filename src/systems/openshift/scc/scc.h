/* SecurityContextConstraints, as the system registers them. */
#ifndef SYSTEMS_OPENSHIFT_SCC_SCC_H
#define SYSTEMS_OPENSHIFT_SCC_SCC_H

#include "engine/system.h"

extern const Stage scc_stage, scc_order_stage;

#endif
