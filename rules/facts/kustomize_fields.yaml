# The fields that kustomize's transformers edit, unless `configurations` adds more.
#
# A row holds for each of its `paths` in each of its `kinds`, or in every kind. A kind is written
# [GROUP/[VERSION/]]KIND; an empty part matches anything. With `inPod`, the paths start at the pod
# spec. `create` makes a field that is missing. `target` is the kind that a name refers to.

podSpecs:
  Pod: spec/
  PodTemplate: template/spec/
  CronJob: spec/jobTemplate/spec/template/spec/
  "*": spec/template/spec/

namePrefix:
  - paths: [metadata/name]
nameSuffix:
  - paths: [metadata/name]

namespace:
  - {kinds: [Namespace], paths: [metadata/name], create: true}
  - {kinds: [apiregistration.k8s.io/APIService], paths: [spec/service/namespace], create: true}
  - kinds: [apiextensions.k8s.io/CustomResourceDefinition]
    paths: [spec/conversion/webhook/clientConfig/service/namespace]

labels: []

templateLabels:
  - &own-labels {paths: [metadata/labels], create: true}
  - &pod-labels
    kinds: [/v1/ReplicationController, Deployment, ReplicaSet, DaemonSet, apps/StatefulSet, batch/Job]
    paths: [spec/template/metadata/labels]
    create: true
  - &job-labels
    kinds: [batch/CronJob]
    paths: [spec/jobTemplate/metadata/labels, spec/jobTemplate/spec/template/metadata/labels]
    create: true
  - &claim-labels
    kinds: [apps/StatefulSet]
    paths: ["spec/volumeClaimTemplates[]/metadata/labels"]
    create: true

commonLabels:
  - *own-labels
  - *pod-labels
  - *job-labels
  - *claim-labels
  - {kinds: [/v1/Service, /v1/ReplicationController], paths: [spec/selector], create: true}
  - kinds: [Deployment, ReplicaSet, DaemonSet, apps/StatefulSet]
    paths: [spec/selector/matchLabels]
    create: true
  - {kinds: [batch/Job, policy/PodDisruptionBudget], paths: [spec/selector/matchLabels]}
  - {kinds: [batch/CronJob], paths: [spec/jobTemplate/spec/selector/matchLabels]}
  - kinds: [apps/Deployment, apps/StatefulSet]
    inPod: true
    paths:
      - affinity/podAffinity/preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm/labelSelector/matchLabels
      - affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/labelSelector/matchLabels
      - affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm/labelSelector/matchLabels
      - affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution/labelSelector/matchLabels
      - topologySpreadConstraints/labelSelector/matchLabels
  - kinds: [networking.k8s.io/NetworkPolicy]
    paths:
      - spec/podSelector/matchLabels
      - spec/ingress/from/podSelector/matchLabels
      - spec/egress/to/podSelector/matchLabels

commonAnnotations:
  - {paths: [metadata/annotations], create: true}
  - kinds: [/v1/ReplicationController, Deployment, ReplicaSet, DaemonSet, StatefulSet, batch/Job]
    paths: [spec/template/metadata/annotations]
    create: true
  - kinds: [batch/CronJob]
    paths: [spec/jobTemplate/metadata/annotations, spec/jobTemplate/spec/template/metadata/annotations]
    create: true

images:
  - paths:
      - spec/containers[]/image
      - spec/initContainers[]/image
      - spec/volumes[]/image/reference
      - spec/template/spec/containers[]/image
      - spec/template/spec/initContainers[]/image
      - spec/template/spec/volumes[]/image/reference
    create: true

replicas:
  - kinds: [Deployment, ReplicationController, ReplicaSet, StatefulSet]
    paths: [spec/replicas]
    create: true

varReference:
  - paths: [metadata/labels, metadata/annotations]
  - kinds: [Pod, Deployment, ReplicaSet, DaemonSet, StatefulSet, Job, CronJob]
    inPod: true
    paths:
      - containers/args
      - containers/command
      - containers/env/value
      - containers/volumeMounts/mountPath
      - initContainers/args
      - initContainers/command
      - initContainers/env/value
      - initContainers/volumeMounts/mountPath
  - {kinds: [Pod, Deployment, ReplicaSet, DaemonSet, Job], inPod: true, paths: [volumes/nfs/server]}
  - {kinds: [Deployment], paths: [spec/template/metadata/annotations]}
  - {kinds: [CronJob], paths: [spec/jobTemplate/spec/template/volumes/nfs/server]}
  - {kinds: [StatefulSet], paths: [spec/volumeClaimTemplates/spec/nfs/server]}
  - {kinds: [PersistentVolume], paths: [spec/nfs/server]}
  - {kinds: [Ingress], paths: [spec/rules/host, spec/tls/hosts, spec/tls/secretName]}
  - {kinds: [Service], paths: [spec/ports/port, spec/ports/targetPort]}

# In the order of application: that of the targets in kustomize's output.
nameReference:
  - target: storage.k8s.io/v1/StorageClass
    kinds: [PersistentVolume, PersistentVolumeClaim]
    paths: [spec/storageClassName]
  - target: storage.k8s.io/v1/StorageClass
    kinds: [StatefulSet]
    paths: [spec/volumeClaimTemplates/spec/storageClassName]

  - target: /v1/ServiceAccount
    kinds: &bindings
      [rbac.authorization.k8s.io/RoleBinding, rbac.authorization.k8s.io/ClusterRoleBinding]
    paths: [subjects]
  - target: /v1/ServiceAccount
    kinds: &pod-owners [Pod, Deployment, ReplicationController, DaemonSet, StatefulSet, Job, CronJob]
    inPod: true
    paths: [serviceAccountName]

  - target: rbac.authorization.k8s.io/Role
    kinds: [rbac.authorization.k8s.io/RoleBinding]
    paths: [roleRef/name]
  - {target: rbac.authorization.k8s.io/ClusterRole, kinds: *bindings, paths: [roleRef/name]}

  - target: /v1/ConfigMap
    kinds: &config-readers
      [/v1/Pod, PodTemplate, Deployment, ReplicaSet, DaemonSet, StatefulSet, Job, CronJob]
    inPod: true
    paths:
      - volumes/configMap/name
      - volumes/projected/sources/configMap/name
      - containers/env/valueFrom/configMapKeyRef/name
      - containers/envFrom/configMapRef/name
      - initContainers/env/valueFrom/configMapKeyRef/name
      - initContainers/envFrom/configMapRef/name
  - {target: /v1/ConfigMap, kinds: [Node], paths: [spec/configSource/configMap]}
  - {target: /v1/ConfigMap, kinds: [Role, ClusterRole], paths: [rules/resourceNames]}
  - target: /v1/ConfigMap
    kinds: [Ingress]
    paths: [metadata/annotations/nginx.ingress.kubernetes.io\/fastcgi-params-configmap]

  - target: /v1/Secret
    kinds: *config-readers
    inPod: true
    paths:
      - volumes/secret/secretName
      - volumes/projected/sources/secret/name
      - containers/env/valueFrom/secretKeyRef/name
      - containers/envFrom/secretRef/name
      - initContainers/env/valueFrom/secretKeyRef/name
      - initContainers/envFrom/secretRef/name
      - imagePullSecrets/name
  - target: /v1/Secret
    kinds: [Ingress]
    paths:
      - spec/tls/secretName
      - metadata/annotations/ingress.kubernetes.io\/auth-secret
      - metadata/annotations/nginx.ingress.kubernetes.io\/auth-secret
      - metadata/annotations/nginx.ingress.kubernetes.io\/auth-tls-secret
  - {target: /v1/Secret, kinds: [ServiceAccount], paths: [imagePullSecrets/name]}
  - target: /v1/Secret
    kinds: [StorageClass]
    paths:
      - parameters/secretName
      - parameters/adminSecretName
      - parameters/userSecretName
      - parameters/secretRef
  - {target: /v1/Secret, kinds: [Role, ClusterRole], paths: [rules/resourceNames]}
  - target: /v1/Secret
    kinds: [serving.knative.dev/v1/Service]
    inPod: true
    paths: [containers/env/valueFrom/secretKeyRef/name]
  - {target: /v1/Secret, kinds: [PersistentVolume], paths: [spec/azureFile/secretName]}

  - {target: /v1/Service, kinds: [apps/StatefulSet], paths: [spec/serviceName]}
  - target: /v1/Service
    kinds: [Ingress]
    paths:
      - spec/rules/http/paths/backend/serviceName
      - spec/rules/http/paths/backend/service/name
      - spec/backend/serviceName
      - spec/defaultBackend/service/name
  - {target: /v1/Service, kinds: [apiregistration.k8s.io/APIService], paths: [spec/service/name]}
  - target: /v1/Service
    kinds:
      - admissionregistration.k8s.io/ValidatingWebhookConfiguration
      - admissionregistration.k8s.io/MutatingWebhookConfiguration
    paths: [webhooks/clientConfig/service]

  - target: scheduling.k8s.io/v1/PriorityClass
    kinds: *pod-owners
    inPod: true
    paths: [priorityClassName]

  - {target: /v1/PersistentVolume, kinds: [PersistentVolumeClaim], paths: [spec/volumeName]}
  - {target: /v1/PersistentVolume, kinds: [ClusterRole], paths: [rules/resourceNames]}
  - target: /v1/PersistentVolumeClaim
    kinds: *pod-owners
    inPod: true
    paths: [volumes/persistentVolumeClaim/claimName]

  - &scaled {target: Deployment, kinds: [HorizontalPodAutoscaler], paths: [spec/scaleTargetRef/name]}
  - {<<: *scaled, target: StatefulSet}
  - {<<: *scaled, target: ReplicaSet}
  - {<<: *scaled, target: ReplicationController}

  - target: admissionregistration.k8s.io/ValidatingAdmissionPolicy
    kinds: [admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding]
    paths: [spec/policyName]
