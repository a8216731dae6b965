# What `preadmit snapshot` lists besides the objects of the manifests. Each row is one call of
# kubectl, so kinds that a cluster may lack stand in rows of their own. Roles matter for
# SCCs, and so share a row with a kind of OpenShift.
namespaced:
  - [resourcequotas, limitranges, serviceaccounts, persistentvolumeclaims, services,
     deployments.apps, replicasets.apps, statefulsets.apps, daemonsets.apps,
     horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy]
  - [rollouts.rollouts.kruise.io]
  - [rollouts.argoproj.io, analysistemplates.argoproj.io]
  - [canaries.flagger.app, metrictemplates.flagger.app]
  - [scaledobjects.keda.sh]
  - [clonesets.apps.kruise.io, statefulsets.apps.kruise.io, daemonsets.apps.kruise.io]
  - [policies.kyverno.io, policyexceptions.kyverno.io]
  - [imagestreams.image.openshift.io, deploymentconfigs.apps.openshift.io]
  - [routes.route.openshift.io, roles.rbac.authorization.k8s.io,
     rolebindings.rbac.authorization.k8s.io]
cluster:
  - [priorityclasses.scheduling.k8s.io, runtimeclasses.node.k8s.io, storageclasses.storage.k8s.io,
     ingressclasses.networking.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io,
     validatingwebhookconfigurations.admissionregistration.k8s.io]
  - [validatingadmissionpolicies.admissionregistration.k8s.io,
     validatingadmissionpolicybindings.admissionregistration.k8s.io]
  - [mutatingadmissionpolicies.admissionregistration.k8s.io,
     mutatingadmissionpolicybindings.admissionregistration.k8s.io]
  - [podsecuritypolicies.policy]
  - [clusterpolicies.kyverno.io]
  - [validatingpolicies.policies.kyverno.io, mutatingpolicies.policies.kyverno.io,
     generatingpolicies.policies.kyverno.io]
  - [clusterresourcequotas.quota.openshift.io]
  - [securitycontextconstraints.security.openshift.io, clusterroles.rbac.authorization.k8s.io,
     clusterrolebindings.rbac.authorization.k8s.io]
