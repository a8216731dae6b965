# What an update may not change.
#   path      the value that is fixed
#   mutable   what may change in it after all: `always`, `once` (while it is unset), or a map of
#             these by field, which passes through lists
#   when      only if this is true in the stored object
#   since, until   the releases that the row holds for
#   fix       instead of the rule's
# Jobs, Pods, claims, Services and quotas have further conditions, in validation/update.c.
Deployment.apps: &selector
  - path: /spec/selector
    fix: >-
      restore the selector (the template may have more labels than it selects), or give the
      workload a new name
DaemonSet.apps: *selector
ReplicaSet.apps: *selector
StatefulSet.apps:
  - path: /spec
    mutable:
      replicas: always
      ordinals: always
      template: always
      updateStrategy: always
      minReadySeconds: always
      persistentVolumeClaimRetentionPolicy: always
      revisionHistoryLimit: always
    fix: &orphan >-
      restore it, or run kubectl delete --cascade=orphan on the StatefulSet first, which keeps its
      pods and claims
  - {path: /spec/revisionHistoryLimit, until: 30, fix: *orphan}
Job.batch:
  - {path: /spec/selector, fix: &new_job "give the Job a new name, or delete it first"}
  - {path: /spec/completionMode, fix: *new_job}
  - {path: /spec/podFailurePolicy, fix: *new_job}
  - {path: /spec/successPolicy, fix: *new_job}
  - {path: /spec/backoffLimitPerIndex, fix: *new_job}
  - {path: /spec/managedBy, fix: *new_job}
Pod:
  - path: /spec
    mutable:
      containers: {image: always}
      initContainers: {image: always}
      activeDeadlineSeconds: always
      tolerations: always
      schedulingGates: always
      nodeSelector: always
      affinity: {nodeAffinity: always}
    fix: give the Pod a new name or delete it first; a Deployment replaces its pods by itself
ConfigMap:
  - {path: /data, when: /immutable, fix: &new_name "put the new content under a new name"}
  - {path: /binaryData, when: /immutable, fix: *new_name}
  - {path: /immutable, when: /immutable, fix: *new_name}
Secret:
  - {path: /type, fix: *new_name}
  - {path: /data, when: /immutable, fix: *new_name}
  - {path: /immutable, when: /immutable, fix: *new_name}
PersistentVolumeClaim:
  - path: /spec
    mutable:
      volumeName: once
      storageClassName: once
      volumeAttributesClassName: always
      resources: {requests: {storage: always}}
    fix: restore it, or make a new claim and copy the data
PersistentVolume:
  - path: /spec
    mutable:
      accessModes: always
      capacity: always
      claimRef: always
      mountOptions: always
      persistentVolumeReclaimPolicy: always
      storageClassName: always
      volumeAttributesClassName: always
      nodeAffinity: once
      csi: {controllerExpandSecretRef: once}
RoleBinding.rbac.authorization.k8s.io: &role
  - {path: /roleRef, fix: "give the binding a new name, or delete it first"}
ClusterRoleBinding.rbac.authorization.k8s.io: *role
StorageClass.storage.k8s.io:
  [{path: /provisioner}, {path: /parameters}, {path: /reclaimPolicy}, {path: /volumeBindingMode}]
VolumeAttributesClass.storage.k8s.io: [{path: /driverName}, {path: /parameters}]
CSIDriver.storage.k8s.io:
  - {path: /spec/attachRequired}
  - {path: /spec/volumeLifecycleModes}
  - {path: /spec/podInfoOnMount, until: 28}
  - {path: /spec/fsGroupPolicy, until: 28}
PriorityClass.scheduling.k8s.io: [{path: /value}, {path: /preemptionPolicy}]
RuntimeClass.node.k8s.io: [{path: /handler}]
IngressClass.networking.k8s.io: [{path: /spec/controller}]
EndpointSlice.discovery.k8s.io: [{path: /addressType}]
Route.route.openshift.io:
  - path: /spec/wildcardPolicy
