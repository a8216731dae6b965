#include "systems/systems.h"

#include "systems/kruise/kruise.h"
#include "systems/kubernetes/kubernetes.h"
#include "systems/kyverno/kyverno.h"
#include "systems/openshift/openshift.h"

const System *const all_systems[] = {
    &kubernetes_system, &kruise_system, &kyverno_system, &openshift_system, NULL,
};
