# When a release that the change leaves alone is rendered all the same. Running helm is slow, so it is
# not otherwise.

# Its chart has a template of a kind that judges or changes objects in every namespace. An edit of such
# an object may in turn bear on every release.
clusterPolicies: [ValidatingAdmissionPolicy, MutatingAdmissionPolicy, ClusterPolicy, ValidatingPolicy,
                  MutatingPolicy, GeneratingPolicy, ClusterResourceQuota]

# The same within one namespace, where the change edits an object.
namespacePolicies: [Namespace, ResourceQuota, LimitRange, Policy, Rollout]

# The change removes an object of a kind that the release's pods may use, or a producer of one, in its
# namespace.
usedByPods: [ConfigMap, Secret, ServiceAccount, PersistentVolumeClaim]
