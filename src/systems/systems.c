#include "systems/systems.h"

#include "systems/argo/argo.h"
#include "systems/argocd/argocd.h"
#include "systems/flagger/flagger.h"
#include "systems/keda/keda.h"
#include "systems/kruise/kruise.h"
#include "systems/kubernetes/kubernetes.h"
#include "systems/kyverno/kyverno.h"
#include "systems/openshift/openshift.h"

const System *const all_systems[] = {
    &kubernetes_system, &kruise_system,        &kyverno_system,
    &openshift_system,  &argo_rollouts_system, &flagger_system,
    &keda_system,       &argo_cd_system,       NULL,
};
