#include "systems/systems.h"

#include "systems/kubernetes/kubernetes.h"

const System *const all_systems[] = {
    &kubernetes_system,
    NULL,
};
