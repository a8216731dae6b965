#ifndef SYSTEMS_KUBERNETES_APPLY_SERVED_H
#define SYSTEMS_KUBERNETES_APPLY_SERVED_H

#include "systems/kubernetes/apply/stages.h"

/* For a built-in kind in a version that the tables lack: the version that took its place, or
 * NULL. */
const Kind *successor_kind(Identity id);

#endif
