# What kustomize 5.8 knows of kinds, and the shape of its own files.

version: v5.8.1
openApiVersion: v1.21.2 # of its built-in schema
# 2024-03-01. Until Kubernetes 1.26 left support, a supported kubectl held kustomize 4.
version4Retired: 1709251200

# It takes every other kind for namespaced, custom ones too.
clusterScoped:
  Namespace: [v1]
  Node: [v1]
  PersistentVolume: [v1]
  ComponentStatus: [v1]
  ClusterRole: &rbac [rbac.authorization.k8s.io/v1, rbac.authorization.k8s.io/v1beta1]
  ClusterRoleBinding: *rbac
  CustomResourceDefinition: [apiextensions.k8s.io/v1, apiextensions.k8s.io/v1beta1]
  APIService: [apiregistration.k8s.io/v1, apiregistration.k8s.io/v1beta1]
  MutatingWebhookConfiguration: &admission
    [admissionregistration.k8s.io/v1, admissionregistration.k8s.io/v1beta1]
  ValidatingWebhookConfiguration: *admission
  CertificateSigningRequest: [certificates.k8s.io/v1, certificates.k8s.io/v1beta1]
  FlowSchema: [flowcontrol.apiserver.k8s.io/v1beta1]
  PriorityLevelConfiguration: [flowcontrol.apiserver.k8s.io/v1beta1]
  IngressClass: [networking.k8s.io/v1, networking.k8s.io/v1beta1]
  RuntimeClass: [node.k8s.io/v1, node.k8s.io/v1beta1]
  PodSecurityPolicy: [policy/v1beta1]
  PriorityClass: [scheduling.k8s.io/v1, scheduling.k8s.io/v1beta1]
  StorageClass: &storage [storage.k8s.io/v1, storage.k8s.io/v1beta1]
  CSIDriver: *storage
  CSINode: *storage
  VolumeAttachment: *storage

order:
  orderFirst:
    - Namespace
    - ResourceQuota
    - StorageClass
    - CustomResourceDefinition
    - ServiceAccount
    - PodSecurityPolicy
    - Role
    - ClusterRole
    - RoleBinding
    - ClusterRoleBinding
    - ConfigMap
    - Secret
    - Endpoints
    - Service
    - LimitRange
    - PriorityClass
    - PersistentVolume
    - PersistentVolumeClaim
    - Deployment
    - StatefulSet
    - CronJob
    - PodDisruptionBudget
  orderLast: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]

# Annotations that never reach the output.
buildAnnotations:
  - config.kubernetes.io/origin
  - config.kubernetes.io/path
  - config.kubernetes.io/index
  - config.k8s.io/id
  - alpha.config.kubernetes.io/transformations
  - internal.config.kubernetes.io/path
  - internal.config.kubernetes.io/index
  - internal.config.kubernetes.io/id
  - internal.config.kubernetes.io/seqindent

# A shape is `text`, `flag`, `integer`, `any`, a list of one shape, or a map of shapes, in which
# "*" stands for every key.
kustomization:
  apiVersion: text
  kind: text
  metadata: {name: text, namespace: text, labels: &pairs {"*": text}, annotations: *pairs}
  resources: [text]
  bases: [text]
  components: [text]
  crds: [text]
  configurations: [text]
  generators: [text]
  transformers: [text]
  validators: [text]
  buildMetadata: [text]
  openapi: *pairs
  namespace: text
  namePrefix: text
  nameSuffix: text
  commonLabels: *pairs
  commonAnnotations: *pairs
  labels:
    - pairs: *pairs
      includeSelectors: flag
      includeTemplates: flag
      fields: &field-specs [{group: text, version: text, kind: text, path: text, create: flag}]
  patchesStrategicMerge: [text]
  patches: &patches
    - path: text
      patch: text
      target: &selector
        group: text
        version: text
        kind: text
        name: text
        namespace: text
        labelSelector: text
        annotationSelector: text
      options: &patch-options {allowNameChange: flag, allowKindChange: flag}
  patchesJson6902: *patches
  images: [&image {name: text, newName: text, newTag: text, tagSuffix: text, digest: text}]
  imageTags: [*image]
  replicas: [&replica {name: text, count: integer}]
  replacements: &replacements
    - path: text
      sourceValue: text
      source:
        group: text
        version: text
        kind: text
        name: text
        namespace: text
        fieldPath: text
        options: &field-options {delimiter: text, index: integer, encoding: text, create: flag}
      targets:
        - {select: *selector, reject: [*selector], fieldPaths: [text], options: *field-options}
  vars:
    - name: text
      objref: {apiVersion: text, group: text, version: text, kind: text, name: text, namespace: text}
      fieldref: {fieldPath: text}
  sortOptions: {order: text, legacySortOptions: {orderFirst: [text], orderLast: [text]}}
  generatorOptions: &generator-options
    {labels: *pairs, annotations: *pairs, disableNameSuffixHash: flag, immutable: flag}
  configMapGenerator:
    - &generator
      name: text
      namespace: text
      behavior: text
      literals: [text]
      files: [text]
      envs: [text]
      env: text
      options: *generator-options
  secretGenerator: [{<<: *generator, type: text}]
  helmGlobals: any
  helmCharts: [any]
  helmChartInflationGenerator: [any]

# A file under `configurations`.
configuration:
  namePrefix: *field-specs
  nameSuffix: *field-specs
  namespace: *field-specs
  commonLabels: *field-specs
  labels: *field-specs
  templateLabels: *field-specs
  commonAnnotations: *field-specs
  images: *field-specs
  replicas: *field-specs
  varReference: *field-specs
  nameReference: [{group: text, version: text, kind: text, fieldSpecs: *field-specs}]

# The members of all built-in transformers and generators together.
builtin:
  <<: *generator
  metadata: {name: text, namespace: text}
  type: text
  fieldSpecs: *field-specs
  prefix: text
  suffix: text
  labels: *pairs
  annotations: *pairs
  unsetOnly: flag
  setRoleBindingSubjects: text
  imageTag: *image
  replica: *replica
  replacements: *replacements
  path: text
  paths: [text]
  patch: text
  patches: text
  jsonOp: text
  target: *selector
  options: {<<: [*generator-options, *patch-options]}
  value: text
  targetFilePath: text
  targets: [{selector: *selector, fieldPath: text, filePathPosition: integer}]

# The generator ksops.
ksops:
  files: [text]
  secretFrom:
    - {files: [text], binaryFiles: [text], envs: [text], type: text, metadata: any}
