# The built-in kinds of Kubernetes 1.22 to 1.37. Written by
# ci/generate/openapi/derive.py from the
# OpenAPI of each release and from the Go types; do not edit.
# kubernetes.defaults.yaml describes the format.
kinds:
  Binding:
    plural: bindings
    scope: Namespaced
    versions:
      v1: core.v1.Binding
  ConfigMap:
    plural: configmaps
    scope: Namespaced
    versions:
      v1: core.v1.ConfigMap
  Endpoints:
    plural: endpoints
    scope: Namespaced
    versions:
      v1: core.v1.Endpoints
  Event:
    plural: events
    scope: Namespaced
    versions:
      v1: core.v1.Event
  LimitRange:
    plural: limitranges
    scope: Namespaced
    versions:
      v1: core.v1.LimitRange
  Namespace:
    plural: namespaces
    scope: Cluster
    versions:
      v1: core.v1.Namespace
  Node:
    plural: nodes
    scope: Cluster
    versions:
      v1: core.v1.Node
  PersistentVolume:
    plural: persistentvolumes
    scope: Cluster
    versions:
      v1: core.v1.PersistentVolume
  PersistentVolumeClaim:
    plural: persistentvolumeclaims
    scope: Namespaced
    versions:
      v1: core.v1.PersistentVolumeClaim
  Pod:
    plural: pods
    scope: Namespaced
    versions:
      v1: core.v1.Pod
  PodTemplate:
    plural: podtemplates
    scope: Namespaced
    versions:
      v1: core.v1.PodTemplate
  ReplicationController:
    plural: replicationcontrollers
    scope: Namespaced
    versions:
      v1: core.v1.ReplicationController
  ResourceQuota:
    plural: resourcequotas
    scope: Namespaced
    versions:
      v1: core.v1.ResourceQuota
  Secret:
    plural: secrets
    scope: Namespaced
    versions:
      v1: core.v1.Secret
  Service:
    plural: services
    scope: Namespaced
    versions:
      v1: core.v1.Service
  ServiceAccount:
    plural: serviceaccounts
    scope: Namespaced
    versions:
      v1: core.v1.ServiceAccount
  MutatingAdmissionPolicy.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicies
    scope: Cluster
    versions:
      v1: admissionregistration.v1.MutatingAdmissionPolicy since=36
  MutatingAdmissionPolicyBinding.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicybindings
    scope: Cluster
    versions:
      v1: admissionregistration.v1.MutatingAdmissionPolicyBinding since=36
  MutatingWebhookConfiguration.admissionregistration.k8s.io:
    plural: mutatingwebhookconfigurations
    scope: Cluster
    versions:
      v1: admissionregistration.v1.MutatingWebhookConfiguration
  ValidatingAdmissionPolicy.admissionregistration.k8s.io:
    plural: validatingadmissionpolicies
    scope: Cluster
    versions:
      v1: admissionregistration.v1.ValidatingAdmissionPolicy since=30
  ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io:
    plural: validatingadmissionpolicybindings
    scope: Cluster
    versions:
      v1: admissionregistration.v1.ValidatingAdmissionPolicyBinding since=30
  ValidatingWebhookConfiguration.admissionregistration.k8s.io:
    plural: validatingwebhookconfigurations
    scope: Cluster
    versions:
      v1: admissionregistration.v1.ValidatingWebhookConfiguration
  CustomResourceDefinition.apiextensions.k8s.io:
    plural: customresourcedefinitions
    scope: Cluster
    versions:
      v1: apiextensions.v1.CustomResourceDefinition
  APIService.apiregistration.k8s.io:
    plural: apiservices
    scope: Cluster
    versions:
      v1: apiregistration.v1.APIService
  ControllerRevision.apps:
    plural: controllerrevisions
    scope: Namespaced
    versions:
      v1: apps.v1.ControllerRevision
  DaemonSet.apps:
    plural: daemonsets
    scope: Namespaced
    versions:
      v1: apps.v1.DaemonSet
  Deployment.apps:
    plural: deployments
    scope: Namespaced
    versions:
      v1: apps.v1.Deployment
  ReplicaSet.apps:
    plural: replicasets
    scope: Namespaced
    versions:
      v1: apps.v1.ReplicaSet
  StatefulSet.apps:
    plural: statefulsets
    scope: Namespaced
    versions:
      v1: apps.v1.StatefulSet
  SelfSubjectReview.authentication.k8s.io:
    plural: selfsubjectreviews
    scope: Cluster
    versions:
      v1: authentication.v1.SelfSubjectReview since=28
  TokenReview.authentication.k8s.io:
    plural: tokenreviews
    scope: Cluster
    versions:
      v1: authentication.v1.TokenReview
  LocalSubjectAccessReview.authorization.k8s.io:
    plural: localsubjectaccessreviews
    scope: Namespaced
    versions:
      v1: authorization.v1.LocalSubjectAccessReview
  SelfSubjectAccessReview.authorization.k8s.io:
    plural: selfsubjectaccessreviews
    scope: Cluster
    versions:
      v1: authorization.v1.SelfSubjectAccessReview
  SelfSubjectRulesReview.authorization.k8s.io:
    plural: selfsubjectrulesreviews
    scope: Cluster
    versions:
      v1: authorization.v1.SelfSubjectRulesReview
  SubjectAccessReview.authorization.k8s.io:
    plural: subjectaccessreviews
    scope: Cluster
    versions:
      v1: authorization.v1.SubjectAccessReview
  HorizontalPodAutoscaler.autoscaling:
    plural: horizontalpodautoscalers
    scope: Namespaced
    versions:
      v1: autoscaling.v1.HorizontalPodAutoscaler
      v2: autoscaling.v2.HorizontalPodAutoscaler since=23
      v2beta1: autoscaling.v2beta1.HorizontalPodAutoscaler until=24
      v2beta2: autoscaling.v2beta2.HorizontalPodAutoscaler until=28
  CronJob.batch:
    plural: cronjobs
    scope: Namespaced
    versions:
      v1: batch.v1.CronJob
      v1beta1: batch.v1beta1.CronJob until=24
  Job.batch:
    plural: jobs
    scope: Namespaced
    versions:
      v1: batch.v1.Job
  CertificateSigningRequest.certificates.k8s.io:
    plural: certificatesigningrequests
    scope: Cluster
    versions:
      v1: certificates.v1.CertificateSigningRequest
  ClusterTrustBundle.certificates.k8s.io:
    plural: clustertrustbundles
    scope: Cluster
    versions:
      v1: certificates.v1.ClusterTrustBundle since=37
  PodCertificateRequest.certificates.k8s.io:
    plural: podcertificaterequests
    scope: Namespaced
    versions:
      v1: certificates.v1.PodCertificateRequest since=37
  Lease.coordination.k8s.io:
    plural: leases
    scope: Namespaced
    versions:
      v1: coordination.v1.Lease
  EndpointSlice.discovery.k8s.io:
    plural: endpointslices
    scope: Namespaced
    versions:
      v1: discovery.v1.EndpointSlice
      v1beta1: discovery.v1beta1.EndpointSlice until=24
  Event.events.k8s.io:
    plural: events
    scope: Namespaced
    versions:
      v1: events.v1.Event
      v1beta1: events.v1beta1.Event until=24
  FlowSchema.flowcontrol.apiserver.k8s.io:
    plural: flowschemas
    scope: Cluster
    versions:
      v1: flowcontrol.v1.FlowSchema since=29
      v1beta1: flowcontrol.v1beta1.FlowSchema until=28
      v1beta2: flowcontrol.v1beta2.FlowSchema since=23 until=28
      v1beta3: flowcontrol.v1beta3.FlowSchema since=26 until=31
  PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io:
    plural: prioritylevelconfigurations
    scope: Cluster
    versions:
      v1: flowcontrol.v1.PriorityLevelConfiguration since=29
      v1beta1: flowcontrol.v1beta1.PriorityLevelConfiguration until=28
      v1beta2: flowcontrol.v1beta2.PriorityLevelConfiguration since=23 until=28
      v1beta3: flowcontrol.v1beta3.PriorityLevelConfiguration since=26 until=31
  IPAddress.networking.k8s.io:
    plural: ipaddresses
    scope: Cluster
    versions:
      v1: networking.v1.IPAddress since=33
  Ingress.networking.k8s.io:
    plural: ingresses
    scope: Namespaced
    versions:
      v1: networking.v1.Ingress
  IngressClass.networking.k8s.io:
    plural: ingressclasses
    scope: Cluster
    versions:
      v1: networking.v1.IngressClass
  NetworkPolicy.networking.k8s.io:
    plural: networkpolicies
    scope: Namespaced
    versions:
      v1: networking.v1.NetworkPolicy
  ServiceCIDR.networking.k8s.io:
    plural: servicecidrs
    scope: Cluster
    versions:
      v1: networking.v1.ServiceCIDR since=33
  RuntimeClass.node.k8s.io:
    plural: runtimeclasses
    scope: Cluster
    versions:
      v1: node.v1.RuntimeClass
      v1beta1: node.v1beta1.RuntimeClass until=24
  PodDisruptionBudget.policy:
    plural: poddisruptionbudgets
    scope: Namespaced
    versions:
      v1: policy.v1.PodDisruptionBudget
      v1beta1: policy.v1beta1.PodDisruptionBudget until=24
  PodSecurityPolicy.policy:
    plural: podsecuritypolicies
    scope: Cluster
    versions:
      v1beta1: policy.v1beta1.PodSecurityPolicy until=24
  ClusterRole.rbac.authorization.k8s.io:
    plural: clusterroles
    scope: Cluster
    versions:
      v1: rbac.v1.ClusterRole
  ClusterRoleBinding.rbac.authorization.k8s.io:
    plural: clusterrolebindings
    scope: Cluster
    versions:
      v1: rbac.v1.ClusterRoleBinding
  Role.rbac.authorization.k8s.io:
    plural: roles
    scope: Namespaced
    versions:
      v1: rbac.v1.Role
  RoleBinding.rbac.authorization.k8s.io:
    plural: rolebindings
    scope: Namespaced
    versions:
      v1: rbac.v1.RoleBinding
  DeviceClass.resource.k8s.io:
    plural: deviceclasses
    scope: Cluster
    versions:
      v1: resource.v1.DeviceClass since=34
  DeviceTaintRule.resource.k8s.io:
    plural: devicetaintrules
    scope: Cluster
    versions:
      v1: resource.v1.DeviceTaintRule since=37
  ResourceClaim.resource.k8s.io:
    plural: resourceclaims
    scope: Namespaced
    versions:
      v1: resource.v1.ResourceClaim since=34
  ResourceClaimTemplate.resource.k8s.io:
    plural: resourceclaimtemplates
    scope: Namespaced
    versions:
      v1: resource.v1.ResourceClaimTemplate since=34
  ResourceSlice.resource.k8s.io:
    plural: resourceslices
    scope: Cluster
    versions:
      v1: resource.v1.ResourceSlice since=34
  PriorityClass.scheduling.k8s.io:
    plural: priorityclasses
    scope: Cluster
    versions:
      v1: scheduling.v1.PriorityClass
  CSIDriver.storage.k8s.io:
    plural: csidrivers
    scope: Cluster
    versions:
      v1: storage.v1.CSIDriver
  CSINode.storage.k8s.io:
    plural: csinodes
    scope: Cluster
    versions:
      v1: storage.v1.CSINode
  CSIStorageCapacity.storage.k8s.io:
    plural: csistoragecapacities
    scope: Namespaced
    versions:
      v1: storage.v1.CSIStorageCapacity since=24
      v1beta1: storage.v1beta1.CSIStorageCapacity until=28
  StorageClass.storage.k8s.io:
    plural: storageclasses
    scope: Cluster
    versions:
      v1: storage.v1.StorageClass
  VolumeAttachment.storage.k8s.io:
    plural: volumeattachments
    scope: Cluster
    versions:
      v1: storage.v1.VolumeAttachment
  VolumeAttributesClass.storage.k8s.io:
    plural: volumeattributesclasses
    scope: Cluster
    versions:
      v1: storage.v1.VolumeAttributesClass since=34
  StorageVersionMigration.storagemigration.k8s.io:
    plural: storageversionmigrations
    scope: Cluster
    versions:
      v1: storagemigration.v1.StorageVersionMigration since=37
types:
  admissionregistration.v1.ApplyConfiguration:
    expression: string
  admissionregistration.v1.AuditAnnotation:
    key: string
    valueExpression: string
  admissionregistration.v1.JSONPatch:
    expression: string
  admissionregistration.v1.MatchCondition:
    expression: string
    name: string
  admissionregistration.v1.MatchResources:
    excludeResourceRules: list(admissionregistration.v1.NamedRuleWithOperations)
    matchPolicy: string?
    namespaceSelector: meta.v1.LabelSelector? atomic
    objectSelector: meta.v1.LabelSelector? atomic
    resourceRules: list(admissionregistration.v1.NamedRuleWithOperations)
  admissionregistration.v1.MutatingAdmissionPolicy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: admissionregistration.v1.MutatingAdmissionPolicySpec
  admissionregistration.v1.MutatingAdmissionPolicyBinding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: admissionregistration.v1.MutatingAdmissionPolicyBindingSpec
  admissionregistration.v1.MutatingAdmissionPolicyBindingSpec:
    matchResources: admissionregistration.v1.MatchResources? atomic
    paramRef: admissionregistration.v1.ParamRef? atomic
    policyName: string
  admissionregistration.v1.MutatingAdmissionPolicySpec:
    failurePolicy: string?
    matchConditions: list(admissionregistration.v1.MatchCondition) merge=name keys=name
    matchConstraints: admissionregistration.v1.MatchResources? atomic
    mutations: list(admissionregistration.v1.Mutation)
    paramKind: admissionregistration.v1.ParamKind? atomic
    reinvocationPolicy: string
    variables: list(admissionregistration.v1.Variable)
  admissionregistration.v1.MutatingWebhook:
    admissionReviewVersions: list(string)
    clientConfig: admissionregistration.v1.WebhookClientConfig
    failurePolicy: string?
    matchConditions: list(admissionregistration.v1.MatchCondition) merge=name keys=name since=27
    matchPolicy: string?
    name: string
    namespaceSelector: meta.v1.LabelSelector? atomic
    objectSelector: meta.v1.LabelSelector? atomic
    reinvocationPolicy: string?
    rules: list(admissionregistration.v1.RuleWithOperations)
    sideEffects: string?
    timeoutSeconds: int32?
  admissionregistration.v1.MutatingWebhookConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    webhooks: list(admissionregistration.v1.MutatingWebhook) merge=name keys=name
  admissionregistration.v1.Mutation:
    applyConfiguration: admissionregistration.v1.ApplyConfiguration?
    jsonPatch: admissionregistration.v1.JSONPatch?
    patchType: string
  admissionregistration.v1.NamedRuleWithOperations:
    apiGroups: list(string)
    apiVersions: list(string)
    operations: list(string)
    resourceNames: list(string)
    resources: list(string)
    scope: string?
  admissionregistration.v1.ParamKind:
    apiVersion: string
    kind: string
  admissionregistration.v1.ParamRef:
    name: string
    namespace: string
    parameterNotFoundAction: string?
    selector: meta.v1.LabelSelector? atomic
  admissionregistration.v1.RuleWithOperations:
    apiGroups: list(string)
    apiVersions: list(string)
    operations: list(string)
    resources: list(string)
    scope: string?
  admissionregistration.v1.ServiceReference:
    name: string
    namespace: string
    path: string?
    port: int32?
  admissionregistration.v1.ValidatingAdmissionPolicy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: admissionregistration.v1.ValidatingAdmissionPolicySpec
    status: any
  admissionregistration.v1.ValidatingAdmissionPolicyBinding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec
  admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec:
    matchResources: admissionregistration.v1.MatchResources? atomic
    paramRef: admissionregistration.v1.ParamRef? atomic
    policyName: string
    validationActions: list(string) set
  admissionregistration.v1.ValidatingAdmissionPolicySpec:
    auditAnnotations: list(admissionregistration.v1.AuditAnnotation)
    failurePolicy: string?
    matchConditions: list(admissionregistration.v1.MatchCondition) merge=name keys=name
    matchConstraints: admissionregistration.v1.MatchResources? atomic
    paramKind: admissionregistration.v1.ParamKind? atomic
    validations: list(admissionregistration.v1.Validation)
    variables: list(admissionregistration.v1.Variable) merge=name keys=name
  admissionregistration.v1.ValidatingWebhook:
    admissionReviewVersions: list(string)
    clientConfig: admissionregistration.v1.WebhookClientConfig
    failurePolicy: string?
    matchConditions: list(admissionregistration.v1.MatchCondition) merge=name keys=name since=27
    matchPolicy: string?
    name: string
    namespaceSelector: meta.v1.LabelSelector? atomic
    objectSelector: meta.v1.LabelSelector? atomic
    rules: list(admissionregistration.v1.RuleWithOperations)
    sideEffects: string?
    timeoutSeconds: int32?
  admissionregistration.v1.ValidatingWebhookConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    webhooks: list(admissionregistration.v1.ValidatingWebhook) merge=name keys=name
  admissionregistration.v1.Validation:
    expression: string
    message: string
    messageExpression: string
    reason: string?
  admissionregistration.v1.Variable:
    expression: string
    name: string
  admissionregistration.v1.WebhookClientConfig:
    caBundle: bytes
    service: admissionregistration.v1.ServiceReference?
    url: string?
  apiextensions.v1.CustomResourceColumnDefinition:
    description: string
    format: string
    jsonPath: string
    name: string
    priority: int32
    type: string
  apiextensions.v1.CustomResourceConversion:
    strategy: string
    webhook: apiextensions.v1.WebhookConversion?
  apiextensions.v1.CustomResourceDefinition:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apiextensions.v1.CustomResourceDefinitionSpec
    status: any
  apiextensions.v1.CustomResourceDefinitionNames:
    categories: list(string)
    kind: string
    listKind: string
    plural: string
    shortNames: list(string)
    singular: string
  apiextensions.v1.CustomResourceDefinitionSpec:
    conversion: apiextensions.v1.CustomResourceConversion?
    group: string
    names: apiextensions.v1.CustomResourceDefinitionNames
    preserveUnknownFields: boolean
    scope: string
    versions: list(apiextensions.v1.CustomResourceDefinitionVersion)
  apiextensions.v1.CustomResourceDefinitionVersion:
    additionalPrinterColumns: list(apiextensions.v1.CustomResourceColumnDefinition)
    deprecated: boolean
    deprecationWarning: string?
    name: string
    schema: apiextensions.v1.CustomResourceValidation?
    selectableFields: list(apiextensions.v1.SelectableField) since=30
    served: boolean
    storage: boolean
    subresources: apiextensions.v1.CustomResourceSubresources?
  apiextensions.v1.CustomResourceSubresourceScale:
    labelSelectorPath: string?
    specReplicasPath: string
    statusReplicasPath: string
  apiextensions.v1.CustomResourceSubresourceStatus: {}
  apiextensions.v1.CustomResourceSubresources:
    scale: apiextensions.v1.CustomResourceSubresourceScale?
    status: apiextensions.v1.CustomResourceSubresourceStatus?
  apiextensions.v1.CustomResourceValidation:
    openAPIV3Schema: apiextensions.v1.JSONSchemaProps?
  apiextensions.v1.ExternalDocumentation:
    description: string
    url: string
  apiextensions.v1.JSONSchemaProps:
    $ref: string?
    $schema: string
    additionalItems: any?
    additionalProperties: any?
    allOf: list(apiextensions.v1.JSONSchemaProps)
    anyOf: list(apiextensions.v1.JSONSchemaProps)
    default: any?
    definitions: map(apiextensions.v1.JSONSchemaProps)
    dependencies: map(any)
    description: string
    enum: list(any)
    example: any?
    exclusiveMaximum: boolean
    exclusiveMinimum: boolean
    externalDocs: apiextensions.v1.ExternalDocumentation?
    format: string
    id: string
    items: any?
    maxItems: int64?
    maxLength: int64?
    maxProperties: int64?
    maximum: number?
    minItems: int64?
    minLength: int64?
    minProperties: int64?
    minimum: number?
    multipleOf: number?
    not: apiextensions.v1.JSONSchemaProps?
    nullable: boolean
    oneOf: list(apiextensions.v1.JSONSchemaProps)
    pattern: string
    patternProperties: map(apiextensions.v1.JSONSchemaProps)
    properties: map(apiextensions.v1.JSONSchemaProps)
    required: list(string)
    title: string
    type: string
    uniqueItems: boolean
    x-kubernetes-embedded-resource: boolean
    x-kubernetes-int-or-string: boolean
    x-kubernetes-list-map-keys: list(string)
    x-kubernetes-list-type: string?
    x-kubernetes-map-type: string?
    x-kubernetes-preserve-unknown-fields: boolean?
    x-kubernetes-validations: list(apiextensions.v1.ValidationRule) merge=rule keys=rule since=23
  apiextensions.v1.SelectableField:
    jsonPath: string
  apiextensions.v1.ServiceReference:
    name: string
    namespace: string
    path: string?
    port: int32?
  apiextensions.v1.ValidationRule:
    fieldPath: string since=28
    message: string
    messageExpression: string since=27
    optionalOldSelf: boolean? since=29
    reason: string? since=28
    rule: string
  apiextensions.v1.WebhookClientConfig:
    caBundle: bytes
    service: apiextensions.v1.ServiceReference?
    url: string?
  apiextensions.v1.WebhookConversion:
    clientConfig: apiextensions.v1.WebhookClientConfig?
    conversionReviewVersions: list(string)
  apiregistration.v1.APIService:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apiregistration.v1.APIServiceSpec
    status: any
  apiregistration.v1.APIServiceSpec:
    caBundle: bytes
    group: string
    groupPriorityMinimum: int32
    insecureSkipTLSVerify: boolean
    service: apiregistration.v1.ServiceReference?
    version: string
    versionPriority: int32
  apiregistration.v1.ServiceReference:
    name: string
    namespace: string
    port: int32?
  apps.v1.ControllerRevision:
    apiVersion: string
    data: any
    kind: string
    metadata: meta.v1.ObjectMeta
    revision: int64
  apps.v1.DaemonSet:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apps.v1.DaemonSetSpec
    status: any
  apps.v1.DaemonSetSpec:
    minReadySeconds: int32
    revisionHistoryLimit: int32?
    selector: meta.v1.LabelSelector? atomic
    template: core.v1.PodTemplateSpec
    updateStrategy: apps.v1.DaemonSetUpdateStrategy
  apps.v1.DaemonSetUpdateStrategy:
    rollingUpdate: apps.v1.RollingUpdateDaemonSet?
    type: string
  apps.v1.Deployment:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apps.v1.DeploymentSpec
    status: any
  apps.v1.DeploymentSpec:
    minReadySeconds: int32
    paused: boolean
    progressDeadlineSeconds: int32?
    replicas: int32?
    revisionHistoryLimit: int32?
    selector: meta.v1.LabelSelector? atomic
    strategy: apps.v1.DeploymentStrategy retain-keys
    template: core.v1.PodTemplateSpec
  apps.v1.DeploymentStrategy:
    rollingUpdate: apps.v1.RollingUpdateDeployment?
    type: string
  apps.v1.ReplicaSet:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apps.v1.ReplicaSetSpec
    status: any
  apps.v1.ReplicaSetSpec:
    minReadySeconds: int32
    replicas: int32?
    selector: meta.v1.LabelSelector? atomic
    template: core.v1.PodTemplateSpec
  apps.v1.RollingUpdateDaemonSet:
    maxSurge: int-or-string?
    maxUnavailable: int-or-string?
  apps.v1.RollingUpdateDeployment:
    maxSurge: int-or-string?
    maxUnavailable: int-or-string?
  apps.v1.RollingUpdateStatefulSetStrategy:
    maxUnavailable: int-or-string? since=24
    partition: int32?
  apps.v1.StatefulSet:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: apps.v1.StatefulSetSpec
    status: any
  apps.v1.StatefulSetOrdinals:
    start: int32
  apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
    whenDeleted: string
    whenScaled: string
  apps.v1.StatefulSetSpec:
    minReadySeconds: int32
    ordinals: apps.v1.StatefulSetOrdinals? since=26
    persistentVolumeClaimRetentionPolicy: apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy? since=23
    podManagementPolicy: string
    replicas: int32?
    revisionHistoryLimit: int32?
    selector: meta.v1.LabelSelector? atomic
    serviceName: string
    template: core.v1.PodTemplateSpec
    updateStrategy: apps.v1.StatefulSetUpdateStrategy
    volumeClaimTemplates: list(core.v1.PersistentVolumeClaim)
  apps.v1.StatefulSetUpdateStrategy:
    rollingUpdate: apps.v1.RollingUpdateStatefulSetStrategy?
    type: string
  authentication.v1.SelfSubjectReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    status: any
  authentication.v1.TokenReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: authentication.v1.TokenReviewSpec
    status: any
  authentication.v1.TokenReviewSpec:
    audiences: list(string)
    token: string
  authorization.v1.FieldSelectorAttributes:
    rawSelector: string
    requirements: list(meta.v1.FieldSelectorRequirement)
  authorization.v1.LabelSelectorAttributes:
    rawSelector: string
    requirements: list(meta.v1.LabelSelectorRequirement)
  authorization.v1.LocalSubjectAccessReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: authorization.v1.SubjectAccessReviewSpec
    status: any
  authorization.v1.NonResourceAttributes:
    path: string
    verb: string
  authorization.v1.ResourceAttributes:
    fieldSelector: authorization.v1.FieldSelectorAttributes? since=31
    group: string
    labelSelector: authorization.v1.LabelSelectorAttributes? since=31
    name: string
    namespace: string
    resource: string
    subresource: string
    verb: string
    version: string
  authorization.v1.SelfSubjectAccessReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: authorization.v1.SelfSubjectAccessReviewSpec
    status: any
  authorization.v1.SelfSubjectAccessReviewSpec:
    nonResourceAttributes: authorization.v1.NonResourceAttributes?
    resourceAttributes: authorization.v1.ResourceAttributes?
  authorization.v1.SelfSubjectRulesReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: authorization.v1.SelfSubjectRulesReviewSpec
    status: any
  authorization.v1.SelfSubjectRulesReviewSpec:
    namespace: string
  authorization.v1.SubjectAccessReview:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: authorization.v1.SubjectAccessReviewSpec
    status: any
  authorization.v1.SubjectAccessReviewSpec:
    extra: map(list(string))
    groups: list(string)
    nonResourceAttributes: authorization.v1.NonResourceAttributes?
    resourceAttributes: authorization.v1.ResourceAttributes?
    uid: string
    user: string
  autoscaling.v1.CrossVersionObjectReference:
    apiVersion: string
    kind: string
    name: string
  autoscaling.v1.HorizontalPodAutoscaler:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: autoscaling.v1.HorizontalPodAutoscalerSpec
    status: any
  autoscaling.v1.HorizontalPodAutoscalerSpec:
    maxReplicas: int32
    minReplicas: int32?
    scaleTargetRef: autoscaling.v1.CrossVersionObjectReference atomic
    targetCPUUtilizationPercentage: int32?
  autoscaling.v2.ContainerResourceMetricSource:
    container: string
    name: string
    target: autoscaling.v2.MetricTarget
  autoscaling.v2.CrossVersionObjectReference:
    apiVersion: string
    kind: string
    name: string
  autoscaling.v2.ExternalMetricSource:
    metric: autoscaling.v2.MetricIdentifier
    target: autoscaling.v2.MetricTarget
  autoscaling.v2.HPAScalingPolicy:
    periodSeconds: int32
    type: string
    value: int32
  autoscaling.v2.HPAScalingRules:
    policies: list(autoscaling.v2.HPAScalingPolicy)?
    selectPolicy: string?
    stabilizationWindowSeconds: int32?
    tolerance: quantity? since=33
  autoscaling.v2.HorizontalPodAutoscaler:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: autoscaling.v2.HorizontalPodAutoscalerSpec
    status: any
  autoscaling.v2.HorizontalPodAutoscalerBehavior:
    scaleDown: autoscaling.v2.HPAScalingRules?
    scaleUp: autoscaling.v2.HPAScalingRules?
  autoscaling.v2.HorizontalPodAutoscalerSpec:
    behavior: autoscaling.v2.HorizontalPodAutoscalerBehavior?
    maxReplicas: int32
    metrics: list(autoscaling.v2.MetricSpec)
    minReplicas: int32?
    scaleTargetRef: autoscaling.v2.CrossVersionObjectReference
  autoscaling.v2.MetricIdentifier:
    name: string
    selector: meta.v1.LabelSelector? atomic
  autoscaling.v2.MetricSpec:
    containerResource: autoscaling.v2.ContainerResourceMetricSource?
    external: autoscaling.v2.ExternalMetricSource?
    object: autoscaling.v2.ObjectMetricSource?
    pods: autoscaling.v2.PodsMetricSource?
    resource: autoscaling.v2.ResourceMetricSource?
    type: string
  autoscaling.v2.MetricTarget:
    averageUtilization: int32?
    averageValue: quantity?
    type: string
    value: quantity?
  autoscaling.v2.ObjectMetricSource:
    describedObject: autoscaling.v2.CrossVersionObjectReference
    metric: autoscaling.v2.MetricIdentifier
    target: autoscaling.v2.MetricTarget
  autoscaling.v2.PodsMetricSource:
    metric: autoscaling.v2.MetricIdentifier
    target: autoscaling.v2.MetricTarget
  autoscaling.v2.ResourceMetricSource:
    name: string
    target: autoscaling.v2.MetricTarget
  autoscaling.v2beta1.ContainerResourceMetricSource:
    container: string
    name: string
    targetAverageUtilization: int32?
    targetAverageValue: quantity?
  autoscaling.v2beta1.CrossVersionObjectReference:
    apiVersion: string
    kind: string
    name: string
  autoscaling.v2beta1.ExternalMetricSource:
    metricName: string
    metricSelector: meta.v1.LabelSelector? atomic
    targetAverageValue: quantity?
    targetValue: quantity?
  autoscaling.v2beta1.HorizontalPodAutoscaler:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: autoscaling.v2beta1.HorizontalPodAutoscalerSpec
    status: any
  autoscaling.v2beta1.HorizontalPodAutoscalerSpec:
    maxReplicas: int32
    metrics: list(autoscaling.v2beta1.MetricSpec)
    minReplicas: int32?
    scaleTargetRef: autoscaling.v2beta1.CrossVersionObjectReference
  autoscaling.v2beta1.MetricSpec:
    containerResource: autoscaling.v2beta1.ContainerResourceMetricSource?
    external: autoscaling.v2beta1.ExternalMetricSource?
    object: autoscaling.v2beta1.ObjectMetricSource?
    pods: autoscaling.v2beta1.PodsMetricSource?
    resource: autoscaling.v2beta1.ResourceMetricSource?
    type: string
  autoscaling.v2beta1.ObjectMetricSource:
    averageValue: quantity?
    metricName: string
    selector: meta.v1.LabelSelector? atomic
    target: autoscaling.v2beta1.CrossVersionObjectReference
    targetValue: quantity
  autoscaling.v2beta1.PodsMetricSource:
    metricName: string
    selector: meta.v1.LabelSelector? atomic
    targetAverageValue: quantity
  autoscaling.v2beta1.ResourceMetricSource:
    name: string
    targetAverageUtilization: int32?
    targetAverageValue: quantity?
  autoscaling.v2beta2.ContainerResourceMetricSource:
    container: string
    name: string
    target: autoscaling.v2beta2.MetricTarget
  autoscaling.v2beta2.CrossVersionObjectReference:
    apiVersion: string
    kind: string
    name: string
  autoscaling.v2beta2.ExternalMetricSource:
    metric: autoscaling.v2beta2.MetricIdentifier
    target: autoscaling.v2beta2.MetricTarget
  autoscaling.v2beta2.HPAScalingPolicy:
    periodSeconds: int32
    type: string
    value: int32
  autoscaling.v2beta2.HPAScalingRules:
    policies: list(autoscaling.v2beta2.HPAScalingPolicy)
    selectPolicy: string?
    stabilizationWindowSeconds: int32?
  autoscaling.v2beta2.HorizontalPodAutoscaler:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: autoscaling.v2beta2.HorizontalPodAutoscalerSpec
    status: any
  autoscaling.v2beta2.HorizontalPodAutoscalerBehavior:
    scaleDown: autoscaling.v2beta2.HPAScalingRules?
    scaleUp: autoscaling.v2beta2.HPAScalingRules?
  autoscaling.v2beta2.HorizontalPodAutoscalerSpec:
    behavior: autoscaling.v2beta2.HorizontalPodAutoscalerBehavior?
    maxReplicas: int32
    metrics: list(autoscaling.v2beta2.MetricSpec)
    minReplicas: int32?
    scaleTargetRef: autoscaling.v2beta2.CrossVersionObjectReference
  autoscaling.v2beta2.MetricIdentifier:
    name: string
    selector: meta.v1.LabelSelector? atomic
  autoscaling.v2beta2.MetricSpec:
    containerResource: autoscaling.v2beta2.ContainerResourceMetricSource?
    external: autoscaling.v2beta2.ExternalMetricSource?
    object: autoscaling.v2beta2.ObjectMetricSource?
    pods: autoscaling.v2beta2.PodsMetricSource?
    resource: autoscaling.v2beta2.ResourceMetricSource?
    type: string
  autoscaling.v2beta2.MetricTarget:
    averageUtilization: int32?
    averageValue: quantity?
    type: string
    value: quantity?
  autoscaling.v2beta2.ObjectMetricSource:
    describedObject: autoscaling.v2beta2.CrossVersionObjectReference
    metric: autoscaling.v2beta2.MetricIdentifier
    target: autoscaling.v2beta2.MetricTarget
  autoscaling.v2beta2.PodsMetricSource:
    metric: autoscaling.v2beta2.MetricIdentifier
    target: autoscaling.v2beta2.MetricTarget
  autoscaling.v2beta2.ResourceMetricSource:
    name: string
    target: autoscaling.v2beta2.MetricTarget
  batch.v1.CronJob:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: batch.v1.CronJobSpec
    status: any
  batch.v1.CronJobSpec:
    concurrencyPolicy: string
    failedJobsHistoryLimit: int32?
    jobTemplate: batch.v1.JobTemplateSpec
    schedule: string
    startingDeadlineSeconds: int64?
    successfulJobsHistoryLimit: int32?
    suspend: boolean?
    timeZone: string? since=24
  batch.v1.Job:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: batch.v1.JobSpec
    status: any
  batch.v1.JobSchedulingConfiguration:
    disruptionMode: scheduling.v1alpha3.WorkloadPodGroupDisruptionMode?
    resourceClaims: list(scheduling.v1alpha3.WorkloadPodGroupResourceClaim) merge=name keys=name
    schedulingConstraints: scheduling.v1alpha3.WorkloadPodGroupSchedulingConstraints?
    schedulingPolicy: scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicy?
  batch.v1.JobSpec:
    activeDeadlineSeconds: int64?
    backoffLimit: int32?
    backoffLimitPerIndex: int32? since=28
    completionMode: string?
    completions: int32?
    managedBy: string? since=30
    manualSelector: boolean?
    maxFailedIndexes: int32? since=28
    parallelism: int32?
    podFailurePolicy: batch.v1.PodFailurePolicy? since=25
    podReplacementPolicy: string? since=28
    scheduling: batch.v1.JobSchedulingConfiguration? since=37
    selector: meta.v1.LabelSelector? atomic
    successPolicy: batch.v1.SuccessPolicy? since=30
    suspend: boolean?
    template: core.v1.PodTemplateSpec
    ttlSecondsAfterFinished: int32?
  batch.v1.JobTemplateSpec:
    metadata: meta.v1.ObjectMeta
    spec: batch.v1.JobSpec
  batch.v1.PodFailurePolicy:
    rules: list(batch.v1.PodFailurePolicyRule)
  batch.v1.PodFailurePolicyOnExitCodesRequirement:
    containerName: string?
    operator: string
    values: list(int32) set
  batch.v1.PodFailurePolicyOnPodConditionsPattern:
    status: string
    type: string
  batch.v1.PodFailurePolicyRule:
    action: string
    onExitCodes: batch.v1.PodFailurePolicyOnExitCodesRequirement?
    onPodConditions: list(batch.v1.PodFailurePolicyOnPodConditionsPattern)
  batch.v1.SuccessPolicy:
    rules: list(batch.v1.SuccessPolicyRule)
  batch.v1.SuccessPolicyRule:
    succeededCount: int32?
    succeededIndexes: string?
  batch.v1beta1.CronJob:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: batch.v1beta1.CronJobSpec
    status: any
  batch.v1beta1.CronJobSpec:
    concurrencyPolicy: string
    failedJobsHistoryLimit: int32?
    jobTemplate: batch.v1beta1.JobTemplateSpec
    schedule: string
    startingDeadlineSeconds: int64?
    successfulJobsHistoryLimit: int32?
    suspend: boolean?
    timeZone: string? since=24
  batch.v1beta1.JobTemplateSpec:
    metadata: meta.v1.ObjectMeta
    spec: batch.v1.JobSpec
  certificates.v1.CertificateSigningRequest:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: certificates.v1.CertificateSigningRequestSpec
    status: any
  certificates.v1.CertificateSigningRequestSpec:
    expirationSeconds: int32?
    extra: map(list(string))
    groups: list(string)
    request: bytes
    signerName: string
    uid: string
    usages: list(string)
    username: string
  certificates.v1.ClusterTrustBundle:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: certificates.v1.ClusterTrustBundleSpec
  certificates.v1.ClusterTrustBundleSpec:
    signerName: string
    trustBundle: string
  certificates.v1.PodCertificateRequest:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: certificates.v1.PodCertificateRequestSpec
    status: any
  certificates.v1.PodCertificateRequestSpec:
    maxExpirationSeconds: int32?
    nodeName: string
    nodeUID: string
    podName: string
    podUID: string
    serviceAccountName: string
    serviceAccountUID: string
    signerName: string
    stubPKCS10Request: bytes
    unverifiedUserAnnotations: map(string)
  coordination.v1.Lease:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: coordination.v1.LeaseSpec
  coordination.v1.LeaseSpec:
    acquireTime: time?
    holderIdentity: string?
    leaseDurationSeconds: int32?
    leaseTransitions: int32?
    preferredHolder: string? since=31
    renewTime: time?
    strategy: string? since=31
  core.v1.AWSElasticBlockStoreVolumeSource:
    fsType: string
    partition: int32
    readOnly: boolean
    volumeID: string
  core.v1.Affinity:
    nodeAffinity: core.v1.NodeAffinity?
    podAffinity: core.v1.PodAffinity?
    podAntiAffinity: core.v1.PodAntiAffinity?
  core.v1.AppArmorProfile:
    localhostProfile: string?
    type: string
  core.v1.AzureDiskVolumeSource:
    cachingMode: string?
    diskName: string
    diskURI: string
    fsType: string?
    kind: string?
    readOnly: boolean?
  core.v1.AzureFilePersistentVolumeSource:
    readOnly: boolean
    secretName: string
    secretNamespace: string?
    shareName: string
  core.v1.AzureFileVolumeSource:
    readOnly: boolean
    secretName: string
    shareName: string
  core.v1.Binding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    target: core.v1.ObjectReference atomic
  core.v1.CSIPersistentVolumeSource:
    controllerExpandSecretRef: core.v1.SecretReference? atomic
    controllerPublishSecretRef: core.v1.SecretReference? atomic
    driver: string
    fsType: string
    nodeExpandSecretRef: core.v1.SecretReference? atomic since=25
    nodePublishSecretRef: core.v1.SecretReference? atomic
    nodeStageSecretRef: core.v1.SecretReference? atomic
    readOnly: boolean
    volumeAttributes: map(string)
    volumeHandle: string
  core.v1.CSIVolumeSource:
    driver: string
    fsType: string?
    nodePublishSecretRef: core.v1.LocalObjectReference? atomic
    readOnly: boolean?
    volumeAttributes: map(string)
  core.v1.Capabilities:
    add: list(string)
    drop: list(string)
  core.v1.CephFSPersistentVolumeSource:
    monitors: list(string)
    path: string
    readOnly: boolean
    secretFile: string
    secretRef: core.v1.SecretReference? atomic
    user: string
  core.v1.CephFSVolumeSource:
    monitors: list(string)
    path: string
    readOnly: boolean
    secretFile: string
    secretRef: core.v1.LocalObjectReference? atomic
    user: string
  core.v1.CinderPersistentVolumeSource:
    fsType: string
    readOnly: boolean
    secretRef: core.v1.SecretReference? atomic
    volumeID: string
  core.v1.CinderVolumeSource:
    fsType: string
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
    volumeID: string
  core.v1.ClaimSource:
    resourceClaimName: string?
    resourceClaimTemplateName: string?
  core.v1.ClientIPConfig:
    timeoutSeconds: int32?
  core.v1.ClusterTrustBundleProjection:
    labelSelector: meta.v1.LabelSelector? atomic
    name: string?
    optional: boolean?
    path: string
    signerName: string?
    user: int64? since=37
  core.v1.ConfigMap:
    apiVersion: string
    binaryData: map(bytes)
    data: map(string)
    immutable: boolean?
    kind: string
    metadata: meta.v1.ObjectMeta
  core.v1.ConfigMapEnvSource:
    name: string
    optional: boolean?
  core.v1.ConfigMapKeySelector:
    key: string
    name: string
    optional: boolean?
  core.v1.ConfigMapNodeConfigSource:
    kubeletConfigKey: string
    name: string
    namespace: string
    resourceVersion: string
    uid: string
  core.v1.ConfigMapProjection:
    items: list(core.v1.KeyToPath)
    name: string
    optional: boolean?
  core.v1.ConfigMapVolumeSource:
    defaultMode: int32?
    defaultUser: int64? since=37
    items: list(core.v1.KeyToPath)
    name: string
    optional: boolean?
  core.v1.Container:
    args: list(string)
    command: list(string)
    env: list(core.v1.EnvVar) merge=name keys=name
    envFrom: list(core.v1.EnvFromSource)
    image: string
    imagePullPolicy: string
    lifecycle: core.v1.Lifecycle?
    livenessProbe: core.v1.Probe?
    name: string
    ports: list(core.v1.ContainerPort) merge=containerPort keys=containerPort,protocol
    readinessProbe: core.v1.Probe?
    resizePolicy: list(core.v1.ContainerResizePolicy) since=27
    resources: core.v1.ResourceRequirements
    restartPolicy: string? since=28
    restartPolicyRules: list(core.v1.ContainerRestartRule) since=34
    securityContext: core.v1.SecurityContext?
    startupProbe: core.v1.Probe?
    stdin: boolean
    stdinOnce: boolean
    terminationMessagePath: string
    terminationMessagePolicy: string
    tty: boolean
    volumeDevices: list(core.v1.VolumeDevice) merge=devicePath keys=devicePath
    volumeMounts: list(core.v1.VolumeMount) merge=mountPath keys=mountPath
    workingDir: string
  core.v1.ContainerPort:
    containerPort: int32
    hostIP: string
    hostPort: int32
    name: string
    protocol: string
  core.v1.ContainerResizePolicy:
    resourceName: string
    restartPolicy: string
  core.v1.ContainerRestartRule:
    action: string
    exitCodes: core.v1.ContainerRestartRuleOnExitCodes?
  core.v1.ContainerRestartRuleOnExitCodes:
    operator: string
    values: list(int32) set
  core.v1.DownwardAPIProjection:
    items: list(core.v1.DownwardAPIVolumeFile)
  core.v1.DownwardAPIVolumeFile:
    fieldRef: core.v1.ObjectFieldSelector? atomic
    mode: int32?
    path: string
    resourceFieldRef: core.v1.ResourceFieldSelector? atomic
    user: int64? since=37
  core.v1.DownwardAPIVolumeSource:
    defaultMode: int32?
    defaultUser: int64? since=37
    items: list(core.v1.DownwardAPIVolumeFile)
  core.v1.EmptyDirVolumeSource:
    medium: string
    mode: int32? since=37
    sizeLimit: quantity?
  core.v1.EndpointAddress:
    hostname: string
    ip: string
    nodeName: string?
    targetRef: core.v1.ObjectReference? atomic
  core.v1.EndpointPort:
    appProtocol: string?
    name: string
    port: int32
    protocol: string
  core.v1.EndpointSubset:
    addresses: list(core.v1.EndpointAddress)
    notReadyAddresses: list(core.v1.EndpointAddress)
    ports: list(core.v1.EndpointPort)
  core.v1.Endpoints:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    subsets: list(core.v1.EndpointSubset)
  core.v1.EnvFromSource:
    configMapRef: core.v1.ConfigMapEnvSource?
    prefix: string
    secretRef: core.v1.SecretEnvSource?
  core.v1.EnvVar:
    name: string
    value: string
    valueFrom: core.v1.EnvVarSource?
  core.v1.EnvVarSource:
    configMapKeyRef: core.v1.ConfigMapKeySelector? atomic
    fieldRef: core.v1.ObjectFieldSelector? atomic
    fileKeyRef: core.v1.FileKeySelector? atomic since=34
    resourceFieldRef: core.v1.ResourceFieldSelector? atomic
    secretKeyRef: core.v1.SecretKeySelector? atomic
  core.v1.EphemeralContainer:
    args: list(string)
    command: list(string)
    env: list(core.v1.EnvVar) merge=name keys=name
    envFrom: list(core.v1.EnvFromSource)
    image: string
    imagePullPolicy: string
    lifecycle: core.v1.Lifecycle?
    livenessProbe: core.v1.Probe?
    name: string
    ports: list(core.v1.ContainerPort) merge=containerPort keys=containerPort,protocol
    readinessProbe: core.v1.Probe?
    resizePolicy: list(core.v1.ContainerResizePolicy) since=27
    resources: core.v1.ResourceRequirements
    restartPolicy: string? since=28
    restartPolicyRules: list(core.v1.ContainerRestartRule) since=34
    securityContext: core.v1.SecurityContext?
    startupProbe: core.v1.Probe?
    stdin: boolean
    stdinOnce: boolean
    targetContainerName: string
    terminationMessagePath: string
    terminationMessagePolicy: string
    tty: boolean
    volumeDevices: list(core.v1.VolumeDevice) merge=devicePath keys=devicePath
    volumeMounts: list(core.v1.VolumeMount) merge=mountPath keys=mountPath
    workingDir: string
  core.v1.EphemeralVolumeSource:
    volumeClaimTemplate: core.v1.PersistentVolumeClaimTemplate?
  core.v1.Event:
    action: string
    apiVersion: string
    count: int32
    eventTime: time
    firstTimestamp: time
    involvedObject: core.v1.ObjectReference atomic
    kind: string
    lastTimestamp: time
    message: string
    metadata: meta.v1.ObjectMeta
    reason: string
    related: core.v1.ObjectReference? atomic
    reportingComponent: string
    reportingInstance: string
    series: core.v1.EventSeries?
    source: core.v1.EventSource
    type: string
  core.v1.EventSeries:
    count: int32
    lastObservedTime: time
  core.v1.EventSource:
    component: string
    host: string
  core.v1.EvictionResponder:
    name: string
    priority: int32?
  core.v1.ExecAction:
    command: list(string)
  core.v1.FCVolumeSource:
    fsType: string
    lun: int32?
    readOnly: boolean
    targetWWNs: list(string)
    wwids: list(string)
  core.v1.FileKeySelector:
    key: string
    optional: boolean?
    path: string
    volumeName: string
  core.v1.FlexPersistentVolumeSource:
    driver: string
    fsType: string
    options: map(string)
    readOnly: boolean
    secretRef: core.v1.SecretReference? atomic
  core.v1.FlexVolumeSource:
    driver: string
    fsType: string
    options: map(string)
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
  core.v1.FlockerVolumeSource:
    datasetName: string
    datasetUUID: string
  core.v1.GCEPersistentDiskVolumeSource:
    fsType: string
    partition: int32
    pdName: string
    readOnly: boolean
  core.v1.GRPCAction:
    mode: string? since=37
    port: int32
    service: string?
  core.v1.GitRepoVolumeSource:
    directory: string
    repository: string
    revision: string
  core.v1.GlusterfsPersistentVolumeSource:
    endpoints: string
    endpointsNamespace: string?
    path: string
    readOnly: boolean
  core.v1.GlusterfsVolumeSource:
    endpoints: string
    path: string
    readOnly: boolean
  core.v1.HTTPGetAction:
    host: string
    httpHeaders: list(core.v1.HTTPHeader)
    path: string
    port: int-or-string
    protocol: string? since=37
    scheme: string
  core.v1.HTTPHeader:
    name: string
    value: string
  core.v1.HostAlias:
    hostnames: list(string)
    ip: string
  core.v1.HostPathVolumeSource:
    path: string
    type: string?
  core.v1.ISCSIPersistentVolumeSource:
    chapAuthDiscovery: boolean
    chapAuthSession: boolean
    fsType: string
    initiatorName: string?
    iqn: string
    iscsiInterface: string
    lun: int32
    portals: list(string)
    readOnly: boolean
    secretRef: core.v1.SecretReference? atomic
    targetPortal: string
  core.v1.ISCSIVolumeSource:
    chapAuthDiscovery: boolean
    chapAuthSession: boolean
    fsType: string
    initiatorName: string?
    iqn: string
    iscsiInterface: string
    lun: int32
    portals: list(string)
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
    targetPortal: string
  core.v1.ImageVolumeSource:
    pullPolicy: string
    reference: string
  core.v1.KeyToPath:
    key: string
    mode: int32?
    path: string
    user: int64? since=37
  core.v1.Lifecycle:
    postStart: core.v1.LifecycleHandler?
    preStop: core.v1.LifecycleHandler?
    stopSignal: string? since=33
  core.v1.LifecycleHandler:
    exec: core.v1.ExecAction?
    httpGet: core.v1.HTTPGetAction?
    sleep: core.v1.SleepAction? since=29
    tcpSocket: core.v1.TCPSocketAction?
  core.v1.LimitRange:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.LimitRangeSpec
  core.v1.LimitRangeItem:
    default: map(quantity)
    defaultRequest: map(quantity)
    max: map(quantity)
    maxLimitRequestRatio: map(quantity)
    min: map(quantity)
    type: string
  core.v1.LimitRangeSpec:
    limits: list(core.v1.LimitRangeItem)
  core.v1.LocalObjectReference:
    name: string
  core.v1.LocalVolumeSource:
    fsType: string?
    path: string
  core.v1.NFSVolumeSource:
    path: string
    readOnly: boolean
    server: string
  core.v1.Namespace:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.NamespaceSpec
    status: any
  core.v1.NamespaceSpec:
    finalizers: list(string)
  core.v1.Node:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.NodeSpec
    status: any
  core.v1.NodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution: list(core.v1.PreferredSchedulingTerm)
    requiredDuringSchedulingIgnoredDuringExecution: core.v1.NodeSelector? atomic
  core.v1.NodeConfigSource:
    configMap: core.v1.ConfigMapNodeConfigSource?
  core.v1.NodePodPreemptionPolicy:
    disableResizePreemption: list(string) set
  core.v1.NodeSelector:
    nodeSelectorTerms: list(core.v1.NodeSelectorTerm)
  core.v1.NodeSelectorRequirement:
    key: string
    operator: string
    values: list(string)
  core.v1.NodeSelectorTerm:
    matchExpressions: list(core.v1.NodeSelectorRequirement)
    matchFields: list(core.v1.NodeSelectorRequirement)
  core.v1.NodeSpec:
    configSource: core.v1.NodeConfigSource?
    externalID: string
    podCIDR: string
    podCIDRs: list(string) merge set
    podPreemptionPolicy: core.v1.NodePodPreemptionPolicy? since=37
    providerID: string
    taints: list(core.v1.Taint)
    unschedulable: boolean
  core.v1.ObjectFieldSelector:
    apiVersion: string
    fieldPath: string
  core.v1.ObjectReference:
    apiVersion: string
    fieldPath: string
    kind: string
    name: string
    namespace: string
    resourceVersion: string
    uid: string
  core.v1.PersistentVolume:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.PersistentVolumeSpec
    status: any
  core.v1.PersistentVolumeClaim:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.PersistentVolumeClaimSpec
    status: any
  core.v1.PersistentVolumeClaimSpec:
    accessModes: list(string)
    dataSource: core.v1.TypedLocalObjectReference? atomic
    dataSourceRef: core.v1.TypedObjectReference?
    resources: core.v1.VolumeResourceRequirements
    selector: meta.v1.LabelSelector? atomic
    storageClassName: string?
    volumeAttributesClassName: string? since=29
    volumeMode: string?
    volumeName: string
  core.v1.PersistentVolumeClaimTemplate:
    metadata: meta.v1.ObjectMeta
    spec: core.v1.PersistentVolumeClaimSpec
  core.v1.PersistentVolumeClaimVolumeSource:
    claimName: string
    readOnly: boolean
  core.v1.PersistentVolumeSpec:
    accessModes: list(string)
    awsElasticBlockStore: core.v1.AWSElasticBlockStoreVolumeSource?
    azureDisk: core.v1.AzureDiskVolumeSource?
    azureFile: core.v1.AzureFilePersistentVolumeSource?
    capacity: map(quantity)
    cephfs: core.v1.CephFSPersistentVolumeSource?
    cinder: core.v1.CinderPersistentVolumeSource?
    claimRef: core.v1.ObjectReference?
    csi: core.v1.CSIPersistentVolumeSource?
    fc: core.v1.FCVolumeSource?
    flexVolume: core.v1.FlexPersistentVolumeSource?
    flocker: core.v1.FlockerVolumeSource?
    gcePersistentDisk: core.v1.GCEPersistentDiskVolumeSource?
    glusterfs: core.v1.GlusterfsPersistentVolumeSource?
    hostPath: core.v1.HostPathVolumeSource?
    iscsi: core.v1.ISCSIPersistentVolumeSource?
    local: core.v1.LocalVolumeSource?
    mountOptions: list(string)
    nfs: core.v1.NFSVolumeSource?
    nodeAffinity: core.v1.VolumeNodeAffinity?
    persistentVolumeReclaimPolicy: string
    photonPersistentDisk: core.v1.PhotonPersistentDiskVolumeSource?
    portworxVolume: core.v1.PortworxVolumeSource?
    quobyte: core.v1.QuobyteVolumeSource?
    rbd: core.v1.RBDPersistentVolumeSource?
    scaleIO: core.v1.ScaleIOPersistentVolumeSource?
    storageClassName: string
    storageos: core.v1.StorageOSPersistentVolumeSource?
    volumeAttributesClassName: string? since=29
    volumeMode: string?
    vsphereVolume: core.v1.VsphereVirtualDiskVolumeSource?
  core.v1.PhotonPersistentDiskVolumeSource:
    fsType: string
    pdID: string
  core.v1.Pod:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.PodSpec
    status: any
  core.v1.PodAffinity:
    preferredDuringSchedulingIgnoredDuringExecution: list(core.v1.WeightedPodAffinityTerm)
    requiredDuringSchedulingIgnoredDuringExecution: list(core.v1.PodAffinityTerm)
  core.v1.PodAffinityTerm:
    labelSelector: meta.v1.LabelSelector? atomic
    matchLabelKeys: list(string) since=29
    mismatchLabelKeys: list(string) since=29
    namespaceSelector: meta.v1.LabelSelector? atomic
    namespaces: list(string)
    topologyKey: string
  core.v1.PodAntiAffinity:
    preferredDuringSchedulingIgnoredDuringExecution: list(core.v1.WeightedPodAffinityTerm)
    requiredDuringSchedulingIgnoredDuringExecution: list(core.v1.PodAffinityTerm)
  core.v1.PodCertificateProjection:
    certificateChainPath: string
    credentialBundlePath: string
    keyPath: string
    keyType: string
    maxExpirationSeconds: int32?
    signerName: string
    user: int64? since=37
    userAnnotations: map(string) since=35
  core.v1.PodDNSConfig:
    nameservers: list(string)
    options: list(core.v1.PodDNSConfigOption)
    searches: list(string)
  core.v1.PodDNSConfigOption:
    name: string
    value: string?
  core.v1.PodOS:
    name: string
  core.v1.PodReadinessGate:
    conditionType: string
  core.v1.PodResourceClaim:
    name: string
    resourceClaimName: string? since=31
    resourceClaimTemplateName: string? since=31
    source: core.v1.ClaimSource until=30
  core.v1.PodSchedulingGate:
    name: string
  core.v1.PodSchedulingGroup:
    podGroupName: string?
  core.v1.PodSecurityContext:
    appArmorProfile: core.v1.AppArmorProfile? since=30
    fsGroup: int64?
    fsGroupChangePolicy: string?
    runAsGroup: int64?
    runAsNonRoot: boolean?
    runAsUser: int64?
    seLinuxChangePolicy: string? since=32
    seLinuxOptions: core.v1.SELinuxOptions?
    seccompProfile: core.v1.SeccompProfile?
    supplementalGroups: list(int64)
    supplementalGroupsPolicy: string? since=31
    sysctls: list(core.v1.Sysctl)
    windowsOptions: core.v1.WindowsSecurityContextOptions?
  core.v1.PodSpec:
    activeDeadlineSeconds: int64?
    affinity: core.v1.Affinity?
    automountServiceAccountToken: boolean?
    containers: list(core.v1.Container) merge=name keys=name
    dnsConfig: core.v1.PodDNSConfig?
    dnsPolicy: string
    enableServiceLinks: boolean?
    ephemeralContainers: list(core.v1.EphemeralContainer) merge=name keys=name
    evictionResponders: list(core.v1.EvictionResponder) merge=name keys=name since=37
    hostAliases: list(core.v1.HostAlias) merge=ip keys=ip
    hostIPC: boolean
    hostNetwork: boolean
    hostPID: boolean
    hostUsers: boolean? since=25
    hostname: string
    hostnameOverride: string? since=34
    imagePullSecrets: list(core.v1.LocalObjectReference) merge=name keys=name
    initContainers: list(core.v1.Container) merge=name keys=name
    nodeName: string
    nodeSelector: map(string) atomic
    os: core.v1.PodOS? since=23
    overhead: map(quantity)
    preemptionPolicy: string?
    priority: int32?
    priorityClassName: string
    readinessGates: list(core.v1.PodReadinessGate)
    resourceClaims: list(core.v1.PodResourceClaim) merge=name retain-keys keys=name since=26
    resources: core.v1.ResourceRequirements? since=32
    restartPolicy: string
    runtimeClassName: string?
    schedulerName: string
    schedulingGates: list(core.v1.PodSchedulingGate) merge=name keys=name since=26
    schedulingGroup: core.v1.PodSchedulingGroup? since=36
    securityContext: core.v1.PodSecurityContext?
    serviceAccount: string
    serviceAccountName: string
    setHostnameAsFQDN: boolean?
    shareProcessNamespace: boolean?
    subdomain: string
    terminationGracePeriodSeconds: int64?
    tolerations: list(core.v1.Toleration)
    topologySpreadConstraints: list(core.v1.TopologySpreadConstraint) merge=topologyKey keys=topologyKey,whenUnsatisfiable
    volumes: list(core.v1.Volume) merge=name retain-keys keys=name
    workloadRef: core.v1.WorkloadReference? since=35 until=35
  core.v1.PodTemplate:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    template: core.v1.PodTemplateSpec
  core.v1.PodTemplateSpec:
    metadata: meta.v1.ObjectMeta
    spec: core.v1.PodSpec
  core.v1.PortworxVolumeSource:
    fsType: string
    readOnly: boolean
    volumeID: string
  core.v1.PreferredSchedulingTerm:
    preference: core.v1.NodeSelectorTerm atomic
    weight: int32
  core.v1.Probe:
    exec: core.v1.ExecAction?
    failureThreshold: int32
    grpc: core.v1.GRPCAction? since=23
    httpGet: core.v1.HTTPGetAction?
    initialDelaySeconds: int32
    periodSeconds: int32
    successThreshold: int32
    tcpSocket: core.v1.TCPSocketAction?
    terminationGracePeriodSeconds: int64?
    timeoutSeconds: int32
  core.v1.ProjectedVolumeSource:
    defaultMode: int32?
    defaultUser: int64? since=37
    sources: list(core.v1.VolumeProjection)
  core.v1.QuobyteVolumeSource:
    group: string
    readOnly: boolean
    registry: string
    tenant: string
    user: string
    volume: string
  core.v1.RBDPersistentVolumeSource:
    fsType: string
    image: string
    keyring: string
    monitors: list(string)
    pool: string
    readOnly: boolean
    secretRef: core.v1.SecretReference? atomic
    user: string
  core.v1.RBDVolumeSource:
    fsType: string
    image: string
    keyring: string
    monitors: list(string)
    pool: string
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
    user: string
  core.v1.ReplicationController:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.ReplicationControllerSpec
    status: any
  core.v1.ReplicationControllerSpec:
    minReadySeconds: int32
    replicas: int32?
    selector: map(string) atomic
    template: core.v1.PodTemplateSpec?
  core.v1.ResourceClaim:
    name: string
    request: string since=31
  core.v1.ResourceFieldSelector:
    containerName: string
    divisor: quantity
    resource: string
  core.v1.ResourceQuota:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.ResourceQuotaSpec
    status: any
  core.v1.ResourceQuotaSpec:
    hard: map(quantity)
    scopeSelector: core.v1.ScopeSelector? atomic
    scopes: list(string)
  core.v1.ResourceRequirements:
    claims: list(core.v1.ResourceClaim) keys=name since=26
    limits: map(quantity)
    requests: map(quantity)
  core.v1.SELinuxOptions:
    level: string
    role: string
    type: string
    user: string
  core.v1.ScaleIOPersistentVolumeSource:
    fsType: string
    gateway: string
    protectionDomain: string
    readOnly: boolean
    secretRef: core.v1.SecretReference? atomic
    sslEnabled: boolean
    storageMode: string
    storagePool: string
    system: string
    volumeName: string
  core.v1.ScaleIOVolumeSource:
    fsType: string
    gateway: string
    protectionDomain: string
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
    sslEnabled: boolean
    storageMode: string
    storagePool: string
    system: string
    volumeName: string
  core.v1.ScopeSelector:
    matchExpressions: list(core.v1.ScopedResourceSelectorRequirement)
  core.v1.ScopedResourceSelectorRequirement:
    operator: string
    scopeName: string
    values: list(string)
  core.v1.SeccompProfile:
    localhostProfile: string?
    type: string
  core.v1.Secret:
    apiVersion: string
    data: map(bytes)
    immutable: boolean?
    kind: string
    metadata: meta.v1.ObjectMeta
    stringData: map(string)
    type: string
  core.v1.SecretEnvSource:
    name: string
    optional: boolean?
  core.v1.SecretKeySelector:
    key: string
    name: string
    optional: boolean?
  core.v1.SecretProjection:
    items: list(core.v1.KeyToPath)
    name: string
    optional: boolean?
  core.v1.SecretReference:
    name: string
    namespace: string
  core.v1.SecretVolumeSource:
    defaultMode: int32?
    defaultUser: int64? since=37
    items: list(core.v1.KeyToPath)
    optional: boolean?
    secretName: string
  core.v1.SecurityContext:
    allowPrivilegeEscalation: boolean?
    appArmorProfile: core.v1.AppArmorProfile? since=30
    capabilities: core.v1.Capabilities?
    privileged: boolean?
    procMount: string?
    readOnlyRootFilesystem: boolean?
    runAsGroup: int64?
    runAsNonRoot: boolean?
    runAsUser: int64?
    seLinuxOptions: core.v1.SELinuxOptions?
    seccompProfile: core.v1.SeccompProfile?
    windowsOptions: core.v1.WindowsSecurityContextOptions?
  core.v1.Service:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: core.v1.ServiceSpec
    status: any
  core.v1.ServiceAccount:
    apiVersion: string
    automountServiceAccountToken: boolean?
    imagePullSecrets: list(core.v1.LocalObjectReference)
    kind: string
    metadata: meta.v1.ObjectMeta
    secrets: list(core.v1.ObjectReference) merge=name keys=name
  core.v1.ServiceAccountTokenProjection:
    audience: string
    expirationSeconds: int64?
    path: string
    user: int64? since=37
  core.v1.ServicePort:
    appProtocol: string?
    name: string
    nodePort: int32
    port: int32
    protocol: string
    targetPort: int-or-string
  core.v1.ServiceSpec:
    allocateLoadBalancerNodePorts: boolean?
    clusterIP: string
    clusterIPs: list(string)
    externalIPs: list(string)
    externalName: string
    externalTrafficPolicy: string
    healthCheckNodePort: int32
    internalTrafficPolicy: string?
    ipFamilies: list(string)
    ipFamilyPolicy: string?
    loadBalancerClass: string?
    loadBalancerIP: string
    loadBalancerSourceRanges: list(string)
    ports: list(core.v1.ServicePort) merge=port keys=port,protocol
    publishNotReadyAddresses: boolean
    selector: map(string) atomic
    sessionAffinity: string
    sessionAffinityConfig: core.v1.SessionAffinityConfig?
    trafficDistribution: string? since=30
    type: string
  core.v1.SessionAffinityConfig:
    clientIP: core.v1.ClientIPConfig?
  core.v1.SleepAction:
    seconds: int64
  core.v1.StorageOSPersistentVolumeSource:
    fsType: string
    readOnly: boolean
    secretRef: core.v1.ObjectReference? atomic
    volumeName: string
    volumeNamespace: string
  core.v1.StorageOSVolumeSource:
    fsType: string
    readOnly: boolean
    secretRef: core.v1.LocalObjectReference? atomic
    volumeName: string
    volumeNamespace: string
  core.v1.Sysctl:
    name: string
    value: string
  core.v1.TCPSocketAction:
    host: string
    port: int-or-string
  core.v1.Taint:
    effect: string
    key: string
    timeAdded: time?
    value: string
  core.v1.Toleration:
    effect: string
    key: string
    operator: string
    tolerationSeconds: int64?
    value: string
  core.v1.TopologySelectorLabelRequirement:
    key: string
    values: list(string)
  core.v1.TopologySelectorTerm:
    matchLabelExpressions: list(core.v1.TopologySelectorLabelRequirement)
  core.v1.TopologySpreadConstraint:
    labelSelector: meta.v1.LabelSelector? atomic
    matchLabelKeys: list(string) since=25
    maxSkew: int32
    minDomains: int32? since=24
    nodeAffinityPolicy: string? since=25
    nodeTaintsPolicy: string? since=25
    topologyKey: string
    whenUnsatisfiable: string
  core.v1.TypedLocalObjectReference:
    apiGroup: string?
    kind: string
    name: string
  core.v1.TypedObjectReference:
    apiGroup: string?
    kind: string
    name: string
    namespace: string?
  core.v1.Volume:
    awsElasticBlockStore: core.v1.AWSElasticBlockStoreVolumeSource?
    azureDisk: core.v1.AzureDiskVolumeSource?
    azureFile: core.v1.AzureFileVolumeSource?
    cephfs: core.v1.CephFSVolumeSource?
    cinder: core.v1.CinderVolumeSource?
    configMap: core.v1.ConfigMapVolumeSource?
    csi: core.v1.CSIVolumeSource?
    downwardAPI: core.v1.DownwardAPIVolumeSource?
    emptyDir: core.v1.EmptyDirVolumeSource?
    ephemeral: core.v1.EphemeralVolumeSource?
    fc: core.v1.FCVolumeSource?
    flexVolume: core.v1.FlexVolumeSource?
    flocker: core.v1.FlockerVolumeSource?
    gcePersistentDisk: core.v1.GCEPersistentDiskVolumeSource?
    gitRepo: core.v1.GitRepoVolumeSource?
    glusterfs: core.v1.GlusterfsVolumeSource?
    hostPath: core.v1.HostPathVolumeSource?
    image: core.v1.ImageVolumeSource? since=31
    iscsi: core.v1.ISCSIVolumeSource?
    name: string
    nfs: core.v1.NFSVolumeSource?
    persistentVolumeClaim: core.v1.PersistentVolumeClaimVolumeSource?
    photonPersistentDisk: core.v1.PhotonPersistentDiskVolumeSource?
    portworxVolume: core.v1.PortworxVolumeSource?
    projected: core.v1.ProjectedVolumeSource?
    quobyte: core.v1.QuobyteVolumeSource?
    rbd: core.v1.RBDVolumeSource?
    scaleIO: core.v1.ScaleIOVolumeSource?
    secret: core.v1.SecretVolumeSource?
    storageos: core.v1.StorageOSVolumeSource?
    vsphereVolume: core.v1.VsphereVirtualDiskVolumeSource?
  core.v1.VolumeDevice:
    devicePath: string
    name: string
  core.v1.VolumeMount:
    bindMountOptions: list(string) set since=37
    mountPath: string
    mountPropagation: string?
    name: string
    readOnly: boolean
    recursiveReadOnly: string? since=30
    subPath: string
    subPathExpr: string
  core.v1.VolumeNodeAffinity:
    required: core.v1.NodeSelector? atomic
  core.v1.VolumeProjection:
    clusterTrustBundle: core.v1.ClusterTrustBundleProjection? since=29
    configMap: core.v1.ConfigMapProjection?
    downwardAPI: core.v1.DownwardAPIProjection?
    podCertificate: core.v1.PodCertificateProjection? since=34
    secret: core.v1.SecretProjection?
    serviceAccountToken: core.v1.ServiceAccountTokenProjection?
  core.v1.VolumeResourceRequirements:
    limits: map(quantity)
    requests: map(quantity)
  core.v1.VsphereVirtualDiskVolumeSource:
    fsType: string
    storagePolicyID: string
    storagePolicyName: string
    volumePath: string
  core.v1.WeightedPodAffinityTerm:
    podAffinityTerm: core.v1.PodAffinityTerm
    weight: int32
  core.v1.WindowsSecurityContextOptions:
    gmsaCredentialSpec: string?
    gmsaCredentialSpecName: string?
    hostProcess: boolean?
    runAsUserName: string?
  core.v1.WorkloadReference:
    name: string
    podGroup: string
    podGroupReplicaKey: string
  discovery.v1.Endpoint:
    addresses: list(string) set
    conditions: discovery.v1.EndpointConditions
    deprecatedTopology: map(string)
    hints: discovery.v1.EndpointHints?
    hostname: string?
    nodeName: string?
    targetRef: core.v1.ObjectReference? atomic
    zone: string?
  discovery.v1.EndpointConditions:
    ready: boolean?
    serving: boolean?
    terminating: boolean?
  discovery.v1.EndpointHints:
    forNodes: list(discovery.v1.ForNode) since=33
    forZones: list(discovery.v1.ForZone)
  discovery.v1.EndpointPort:
    appProtocol: string?
    name: string?
    port: int32?
    protocol: string?
  discovery.v1.EndpointSlice:
    addressType: string
    apiVersion: string
    endpoints: list(discovery.v1.Endpoint)
    kind: string
    metadata: meta.v1.ObjectMeta
    ports: list(discovery.v1.EndpointPort)
  discovery.v1.ForNode:
    name: string
  discovery.v1.ForZone:
    name: string
  discovery.v1beta1.Endpoint:
    addresses: list(string) set
    conditions: discovery.v1beta1.EndpointConditions
    hints: discovery.v1beta1.EndpointHints?
    hostname: string?
    nodeName: string?
    targetRef: core.v1.ObjectReference? atomic
    topology: map(string)
  discovery.v1beta1.EndpointConditions:
    ready: boolean?
    serving: boolean?
    terminating: boolean?
  discovery.v1beta1.EndpointHints:
    forZones: list(discovery.v1beta1.ForZone)
  discovery.v1beta1.EndpointPort:
    appProtocol: string?
    name: string?
    port: int32?
    protocol: string?
  discovery.v1beta1.EndpointSlice:
    addressType: string
    apiVersion: string
    endpoints: list(discovery.v1beta1.Endpoint)
    kind: string
    metadata: meta.v1.ObjectMeta
    ports: list(discovery.v1beta1.EndpointPort)
  discovery.v1beta1.ForZone:
    name: string
  events.v1.Event:
    action: string
    apiVersion: string
    deprecatedCount: int32
    deprecatedFirstTimestamp: time
    deprecatedLastTimestamp: time
    deprecatedSource: core.v1.EventSource
    eventTime: time
    kind: string
    metadata: meta.v1.ObjectMeta
    note: string
    reason: string
    regarding: core.v1.ObjectReference atomic
    related: core.v1.ObjectReference? atomic
    reportingController: string
    reportingInstance: string
    series: events.v1.EventSeries?
    type: string
  events.v1.EventSeries:
    count: int32
    lastObservedTime: time
  events.v1beta1.Event:
    action: string
    apiVersion: string
    deprecatedCount: int32
    deprecatedFirstTimestamp: time
    deprecatedLastTimestamp: time
    deprecatedSource: core.v1.EventSource
    eventTime: time
    kind: string
    metadata: meta.v1.ObjectMeta
    note: string
    reason: string
    regarding: core.v1.ObjectReference atomic
    related: core.v1.ObjectReference? atomic
    reportingController: string
    reportingInstance: string
    series: events.v1beta1.EventSeries?
    type: string
  events.v1beta1.EventSeries:
    count: int32
    lastObservedTime: time
  flowcontrol.v1.ExemptPriorityLevelConfiguration:
    lendablePercent: int32?
    nominalConcurrencyShares: int32?
  flowcontrol.v1.FlowDistinguisherMethod:
    type: string
  flowcontrol.v1.FlowSchema:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1.FlowSchemaSpec
    status: any
  flowcontrol.v1.FlowSchemaSpec:
    distinguisherMethod: flowcontrol.v1.FlowDistinguisherMethod?
    matchingPrecedence: int32
    priorityLevelConfiguration: flowcontrol.v1.PriorityLevelConfigurationReference
    rules: list(flowcontrol.v1.PolicyRulesWithSubjects)
  flowcontrol.v1.GroupSubject:
    name: string
  flowcontrol.v1.LimitResponse:
    queuing: flowcontrol.v1.QueuingConfiguration?
    type: string
  flowcontrol.v1.LimitedPriorityLevelConfiguration:
    borrowingLimitPercent: int32?
    lendablePercent: int32?
    limitResponse: flowcontrol.v1.LimitResponse
    nominalConcurrencyShares: int32?
  flowcontrol.v1.NonResourcePolicyRule:
    nonResourceURLs: list(string) set
    verbs: list(string) set
  flowcontrol.v1.PolicyRulesWithSubjects:
    nonResourceRules: list(flowcontrol.v1.NonResourcePolicyRule)
    resourceRules: list(flowcontrol.v1.ResourcePolicyRule)
    subjects: list(flowcontrol.v1.Subject)
  flowcontrol.v1.PriorityLevelConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1.PriorityLevelConfigurationSpec
    status: any
  flowcontrol.v1.PriorityLevelConfigurationReference:
    name: string
  flowcontrol.v1.PriorityLevelConfigurationSpec:
    exempt: flowcontrol.v1.ExemptPriorityLevelConfiguration?
    limited: flowcontrol.v1.LimitedPriorityLevelConfiguration?
    type: string
  flowcontrol.v1.QueuingConfiguration:
    handSize: int32
    queueLengthLimit: int32
    queues: int32
  flowcontrol.v1.ResourcePolicyRule:
    apiGroups: list(string) set
    clusterScope: boolean
    namespaces: list(string) set
    resources: list(string) set
    verbs: list(string) set
  flowcontrol.v1.ServiceAccountSubject:
    name: string
    namespace: string
  flowcontrol.v1.Subject:
    group: flowcontrol.v1.GroupSubject?
    kind: string
    serviceAccount: flowcontrol.v1.ServiceAccountSubject?
    user: flowcontrol.v1.UserSubject?
  flowcontrol.v1.UserSubject:
    name: string
  flowcontrol.v1beta1.FlowDistinguisherMethod:
    type: string
  flowcontrol.v1beta1.FlowSchema:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta1.FlowSchemaSpec
    status: any
  flowcontrol.v1beta1.FlowSchemaSpec:
    distinguisherMethod: flowcontrol.v1beta1.FlowDistinguisherMethod?
    matchingPrecedence: int32
    priorityLevelConfiguration: flowcontrol.v1beta1.PriorityLevelConfigurationReference
    rules: list(flowcontrol.v1beta1.PolicyRulesWithSubjects)
  flowcontrol.v1beta1.GroupSubject:
    name: string
  flowcontrol.v1beta1.LimitResponse:
    queuing: flowcontrol.v1beta1.QueuingConfiguration?
    type: string
  flowcontrol.v1beta1.LimitedPriorityLevelConfiguration:
    assuredConcurrencyShares: int32
    limitResponse: flowcontrol.v1beta1.LimitResponse
  flowcontrol.v1beta1.NonResourcePolicyRule:
    nonResourceURLs: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta1.PolicyRulesWithSubjects:
    nonResourceRules: list(flowcontrol.v1beta1.NonResourcePolicyRule)
    resourceRules: list(flowcontrol.v1beta1.ResourcePolicyRule)
    subjects: list(flowcontrol.v1beta1.Subject)
  flowcontrol.v1beta1.PriorityLevelConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta1.PriorityLevelConfigurationSpec
    status: any
  flowcontrol.v1beta1.PriorityLevelConfigurationReference:
    name: string
  flowcontrol.v1beta1.PriorityLevelConfigurationSpec:
    limited: flowcontrol.v1beta1.LimitedPriorityLevelConfiguration?
    type: string
  flowcontrol.v1beta1.QueuingConfiguration:
    handSize: int32
    queueLengthLimit: int32
    queues: int32
  flowcontrol.v1beta1.ResourcePolicyRule:
    apiGroups: list(string) set
    clusterScope: boolean
    namespaces: list(string) set
    resources: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta1.ServiceAccountSubject:
    name: string
    namespace: string
  flowcontrol.v1beta1.Subject:
    group: flowcontrol.v1beta1.GroupSubject?
    kind: string
    serviceAccount: flowcontrol.v1beta1.ServiceAccountSubject?
    user: flowcontrol.v1beta1.UserSubject?
  flowcontrol.v1beta1.UserSubject:
    name: string
  flowcontrol.v1beta2.FlowDistinguisherMethod:
    type: string
  flowcontrol.v1beta2.FlowSchema:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta2.FlowSchemaSpec
    status: any
  flowcontrol.v1beta2.FlowSchemaSpec:
    distinguisherMethod: flowcontrol.v1beta2.FlowDistinguisherMethod?
    matchingPrecedence: int32
    priorityLevelConfiguration: flowcontrol.v1beta2.PriorityLevelConfigurationReference
    rules: list(flowcontrol.v1beta2.PolicyRulesWithSubjects)
  flowcontrol.v1beta2.GroupSubject:
    name: string
  flowcontrol.v1beta2.LimitResponse:
    queuing: flowcontrol.v1beta2.QueuingConfiguration?
    type: string
  flowcontrol.v1beta2.LimitedPriorityLevelConfiguration:
    assuredConcurrencyShares: int32
    limitResponse: flowcontrol.v1beta2.LimitResponse
  flowcontrol.v1beta2.NonResourcePolicyRule:
    nonResourceURLs: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta2.PolicyRulesWithSubjects:
    nonResourceRules: list(flowcontrol.v1beta2.NonResourcePolicyRule)
    resourceRules: list(flowcontrol.v1beta2.ResourcePolicyRule)
    subjects: list(flowcontrol.v1beta2.Subject)
  flowcontrol.v1beta2.PriorityLevelConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta2.PriorityLevelConfigurationSpec
    status: any
  flowcontrol.v1beta2.PriorityLevelConfigurationReference:
    name: string
  flowcontrol.v1beta2.PriorityLevelConfigurationSpec:
    limited: flowcontrol.v1beta2.LimitedPriorityLevelConfiguration?
    type: string
  flowcontrol.v1beta2.QueuingConfiguration:
    handSize: int32
    queueLengthLimit: int32
    queues: int32
  flowcontrol.v1beta2.ResourcePolicyRule:
    apiGroups: list(string) set
    clusterScope: boolean
    namespaces: list(string) set
    resources: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta2.ServiceAccountSubject:
    name: string
    namespace: string
  flowcontrol.v1beta2.Subject:
    group: flowcontrol.v1beta2.GroupSubject?
    kind: string
    serviceAccount: flowcontrol.v1beta2.ServiceAccountSubject?
    user: flowcontrol.v1beta2.UserSubject?
  flowcontrol.v1beta2.UserSubject:
    name: string
  flowcontrol.v1beta3.ExemptPriorityLevelConfiguration:
    lendablePercent: int32?
    nominalConcurrencyShares: int32?
  flowcontrol.v1beta3.FlowDistinguisherMethod:
    type: string
  flowcontrol.v1beta3.FlowSchema:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta3.FlowSchemaSpec
    status: any
  flowcontrol.v1beta3.FlowSchemaSpec:
    distinguisherMethod: flowcontrol.v1beta3.FlowDistinguisherMethod?
    matchingPrecedence: int32
    priorityLevelConfiguration: flowcontrol.v1beta3.PriorityLevelConfigurationReference
    rules: list(flowcontrol.v1beta3.PolicyRulesWithSubjects)
  flowcontrol.v1beta3.GroupSubject:
    name: string
  flowcontrol.v1beta3.LimitResponse:
    queuing: flowcontrol.v1beta3.QueuingConfiguration?
    type: string
  flowcontrol.v1beta3.LimitedPriorityLevelConfiguration:
    borrowingLimitPercent: int32?
    lendablePercent: int32?
    limitResponse: flowcontrol.v1beta3.LimitResponse
    nominalConcurrencyShares: int32
  flowcontrol.v1beta3.NonResourcePolicyRule:
    nonResourceURLs: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta3.PolicyRulesWithSubjects:
    nonResourceRules: list(flowcontrol.v1beta3.NonResourcePolicyRule)
    resourceRules: list(flowcontrol.v1beta3.ResourcePolicyRule)
    subjects: list(flowcontrol.v1beta3.Subject)
  flowcontrol.v1beta3.PriorityLevelConfiguration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: flowcontrol.v1beta3.PriorityLevelConfigurationSpec
    status: any
  flowcontrol.v1beta3.PriorityLevelConfigurationReference:
    name: string
  flowcontrol.v1beta3.PriorityLevelConfigurationSpec:
    exempt: flowcontrol.v1beta3.ExemptPriorityLevelConfiguration? since=28
    limited: flowcontrol.v1beta3.LimitedPriorityLevelConfiguration?
    type: string
  flowcontrol.v1beta3.QueuingConfiguration:
    handSize: int32
    queueLengthLimit: int32
    queues: int32
  flowcontrol.v1beta3.ResourcePolicyRule:
    apiGroups: list(string) set
    clusterScope: boolean
    namespaces: list(string) set
    resources: list(string) set
    verbs: list(string) set
  flowcontrol.v1beta3.ServiceAccountSubject:
    name: string
    namespace: string
  flowcontrol.v1beta3.Subject:
    group: flowcontrol.v1beta3.GroupSubject?
    kind: string
    serviceAccount: flowcontrol.v1beta3.ServiceAccountSubject?
    user: flowcontrol.v1beta3.UserSubject?
  flowcontrol.v1beta3.UserSubject:
    name: string
  meta.v1.FieldSelectorRequirement:
    key: string
    operator: string
    values: list(string)
  meta.v1.GroupResource:
    group: string
    resource: string
  meta.v1.LabelSelector:
    matchExpressions: list(meta.v1.LabelSelectorRequirement)
    matchLabels: map(string)
  meta.v1.LabelSelectorRequirement:
    key: string
    operator: string
    values: list(string)
  meta.v1.ManagedFieldsEntry:
    apiVersion: string
    fieldsType: string
    fieldsV1: any?
    manager: string
    operation: string
    subresource: string
    time: time?
  meta.v1.ObjectMeta:
    annotations: map(string)
    clusterName: string until=24
    creationTimestamp: time
    deletionGracePeriodSeconds: int64?
    deletionTimestamp: time?
    finalizers: list(string) merge set
    generateName: string
    generation: int64
    labels: map(string)
    managedFields: list(meta.v1.ManagedFieldsEntry)
    name: string
    namespace: string
    ownerReferences: list(meta.v1.OwnerReference) merge=uid keys=uid
    resourceVersion: string
    selfLink: string
    uid: string
  meta.v1.OwnerReference:
    apiVersion: string
    blockOwnerDeletion: boolean?
    controller: boolean?
    kind: string
    name: string
    uid: string
  networking.v1.HTTPIngressPath:
    backend: networking.v1.IngressBackend
    path: string
    pathType: string?
  networking.v1.HTTPIngressRuleValue:
    paths: list(networking.v1.HTTPIngressPath)
  networking.v1.IPAddress:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: networking.v1.IPAddressSpec
  networking.v1.IPAddressSpec:
    parentRef: networking.v1.ParentReference?
  networking.v1.IPBlock:
    cidr: string
    except: list(string)
  networking.v1.Ingress:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: networking.v1.IngressSpec
    status: any
  networking.v1.IngressBackend:
    resource: core.v1.TypedLocalObjectReference? atomic
    service: networking.v1.IngressServiceBackend?
  networking.v1.IngressClass:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: networking.v1.IngressClassSpec
  networking.v1.IngressClassParametersReference:
    apiGroup: string?
    kind: string
    name: string
    namespace: string?
    scope: string?
  networking.v1.IngressClassSpec:
    controller: string
    parameters: networking.v1.IngressClassParametersReference?
  networking.v1.IngressRule:
    host: string
    http: networking.v1.HTTPIngressRuleValue?
  networking.v1.IngressServiceBackend:
    name: string
    port: networking.v1.ServiceBackendPort atomic
  networking.v1.IngressSpec:
    defaultBackend: networking.v1.IngressBackend?
    ingressClassName: string?
    rules: list(networking.v1.IngressRule)
    tls: list(networking.v1.IngressTLS)
  networking.v1.IngressTLS:
    hosts: list(string)
    secretName: string
  networking.v1.NetworkPolicy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: networking.v1.NetworkPolicySpec
    status: any
  networking.v1.NetworkPolicyEgressRule:
    ports: list(networking.v1.NetworkPolicyPort)
    to: list(networking.v1.NetworkPolicyPeer)
  networking.v1.NetworkPolicyIngressRule:
    from: list(networking.v1.NetworkPolicyPeer)
    ports: list(networking.v1.NetworkPolicyPort)
  networking.v1.NetworkPolicyPeer:
    ipBlock: networking.v1.IPBlock?
    namespaceSelector: meta.v1.LabelSelector? atomic
    podSelector: meta.v1.LabelSelector? atomic
  networking.v1.NetworkPolicyPort:
    endPort: int32?
    port: int-or-string?
    protocol: string?
  networking.v1.NetworkPolicySpec:
    egress: list(networking.v1.NetworkPolicyEgressRule)
    ingress: list(networking.v1.NetworkPolicyIngressRule)
    podSelector: meta.v1.LabelSelector atomic
    policyTypes: list(string)
  networking.v1.ParentReference:
    group: string
    name: string
    namespace: string
    resource: string
  networking.v1.ServiceBackendPort:
    name: string
    number: int32
  networking.v1.ServiceCIDR:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: networking.v1.ServiceCIDRSpec
    status: any
  networking.v1.ServiceCIDRSpec:
    cidrs: list(string)
  node.v1.Overhead:
    podFixed: map(quantity)
  node.v1.RuntimeClass:
    apiVersion: string
    handler: string
    kind: string
    metadata: meta.v1.ObjectMeta
    overhead: node.v1.Overhead?
    scheduling: node.v1.Scheduling?
  node.v1.Scheduling:
    nodeSelector: map(string) atomic
    tolerations: list(core.v1.Toleration)
  node.v1beta1.Overhead:
    podFixed: map(quantity)
  node.v1beta1.RuntimeClass:
    apiVersion: string
    handler: string
    kind: string
    metadata: meta.v1.ObjectMeta
    overhead: node.v1beta1.Overhead?
    scheduling: node.v1beta1.Scheduling?
  node.v1beta1.Scheduling:
    nodeSelector: map(string) atomic
    tolerations: list(core.v1.Toleration)
  policy.v1.PodDisruptionBudget:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: policy.v1.PodDisruptionBudgetSpec
    status: any
  policy.v1.PodDisruptionBudgetSpec:
    maxUnavailable: int-or-string?
    minAvailable: int-or-string?
    selector: meta.v1.LabelSelector? replace atomic
    unhealthyPodEvictionPolicy: string? since=26
  policy.v1beta1.AllowedCSIDriver:
    name: string
  policy.v1beta1.AllowedFlexVolume:
    driver: string
  policy.v1beta1.AllowedHostPath:
    pathPrefix: string
    readOnly: boolean
  policy.v1beta1.FSGroupStrategyOptions:
    ranges: list(policy.v1beta1.IDRange)
    rule: string
  policy.v1beta1.HostPortRange:
    max: int32
    min: int32
  policy.v1beta1.IDRange:
    max: int64
    min: int64
  policy.v1beta1.PodDisruptionBudget:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: policy.v1beta1.PodDisruptionBudgetSpec
    status: any
  policy.v1beta1.PodDisruptionBudgetSpec:
    maxUnavailable: int-or-string?
    minAvailable: int-or-string?
    selector: meta.v1.LabelSelector? atomic
  policy.v1beta1.PodSecurityPolicy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: policy.v1beta1.PodSecurityPolicySpec
  policy.v1beta1.PodSecurityPolicySpec:
    allowPrivilegeEscalation: boolean?
    allowedCSIDrivers: list(policy.v1beta1.AllowedCSIDriver)
    allowedCapabilities: list(string)
    allowedFlexVolumes: list(policy.v1beta1.AllowedFlexVolume)
    allowedHostPaths: list(policy.v1beta1.AllowedHostPath)
    allowedProcMountTypes: list(string)
    allowedUnsafeSysctls: list(string)
    defaultAddCapabilities: list(string)
    defaultAllowPrivilegeEscalation: boolean?
    forbiddenSysctls: list(string)
    fsGroup: policy.v1beta1.FSGroupStrategyOptions
    hostIPC: boolean
    hostNetwork: boolean
    hostPID: boolean
    hostPorts: list(policy.v1beta1.HostPortRange)
    privileged: boolean
    readOnlyRootFilesystem: boolean
    requiredDropCapabilities: list(string)
    runAsGroup: policy.v1beta1.RunAsGroupStrategyOptions?
    runAsUser: policy.v1beta1.RunAsUserStrategyOptions
    runtimeClass: policy.v1beta1.RuntimeClassStrategyOptions?
    seLinux: policy.v1beta1.SELinuxStrategyOptions
    supplementalGroups: policy.v1beta1.SupplementalGroupsStrategyOptions
    volumes: list(string)
  policy.v1beta1.RunAsGroupStrategyOptions:
    ranges: list(policy.v1beta1.IDRange)
    rule: string
  policy.v1beta1.RunAsUserStrategyOptions:
    ranges: list(policy.v1beta1.IDRange)
    rule: string
  policy.v1beta1.RuntimeClassStrategyOptions:
    allowedRuntimeClassNames: list(string)
    defaultRuntimeClassName: string?
  policy.v1beta1.SELinuxStrategyOptions:
    rule: string
    seLinuxOptions: core.v1.SELinuxOptions?
  policy.v1beta1.SupplementalGroupsStrategyOptions:
    ranges: list(policy.v1beta1.IDRange)
    rule: string
  rbac.v1.AggregationRule:
    clusterRoleSelectors: list(meta.v1.LabelSelector)
  rbac.v1.ClusterRole:
    aggregationRule: rbac.v1.AggregationRule?
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    rules: list(rbac.v1.PolicyRule)
  rbac.v1.ClusterRoleBinding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    roleRef: rbac.v1.RoleRef atomic
    subjects: list(rbac.v1.Subject)
  rbac.v1.PolicyRule:
    apiGroups: list(string)
    nonResourceURLs: list(string)
    resourceNames: list(string)
    resources: list(string)
    verbs: list(string)
  rbac.v1.Role:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    rules: list(rbac.v1.PolicyRule)
  rbac.v1.RoleBinding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    roleRef: rbac.v1.RoleRef atomic
    subjects: list(rbac.v1.Subject)
  rbac.v1.RoleRef:
    apiGroup: string
    kind: string
    name: string
  rbac.v1.Subject:
    apiGroup: string
    kind: string
    name: string
    namespace: string
  resource.v1.CELDeviceSelector:
    expression: string
  resource.v1.CapacityRequestPolicy:
    default: quantity?
    validRange: resource.v1.CapacityRequestPolicyRange?
    validValues: list(quantity)
  resource.v1.CapacityRequestPolicyRange:
    max: quantity?
    min: quantity?
    step: quantity?
  resource.v1.CapacityRequirements:
    requests: map(quantity)
  resource.v1.Counter:
    value: quantity
  resource.v1.CounterSet:
    counters: map(resource.v1.Counter)
    name: string
  resource.v1.Device:
    allNodes: boolean?
    allowMultipleAllocations: boolean?
    attributes: map(resource.v1.DeviceAttribute)
    bindingConditions: list(string)
    bindingFailureConditions: list(string)
    bindsToNode: boolean?
    capacity: map(resource.v1.DeviceCapacity)
    consumesCounters: list(resource.v1.DeviceCounterConsumption)
    name: string
    nodeAllocatableResourceMappings: map(resource.v1.NodeAllocatableResourceMapping) since=36 until=36
    nodeAllocatableResources: map(resource.v1.NodeAllocatableResource) since=37
    nodeName: string?
    nodeSelector: core.v1.NodeSelector? atomic
    taints: list(resource.v1.DeviceTaint)
  resource.v1.DeviceAttribute:
    bool: boolean?
    bools: list(boolean) since=36
    int: int64?
    ints: list(int64) since=36
    string: string?
    strings: list(string) since=36
    version: string?
    versions: list(string) since=36
  resource.v1.DeviceCapacity:
    requestPolicy: resource.v1.CapacityRequestPolicy?
    value: quantity
  resource.v1.DeviceClaim:
    config: list(resource.v1.DeviceClaimConfiguration)
    constraints: list(resource.v1.DeviceConstraint)
    requests: list(resource.v1.DeviceRequest)
  resource.v1.DeviceClaimConfiguration:
    opaque: resource.v1.OpaqueDeviceConfiguration?
    requests: list(string)
  resource.v1.DeviceClass:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.DeviceClassSpec
  resource.v1.DeviceClassConfiguration:
    opaque: resource.v1.OpaqueDeviceConfiguration?
  resource.v1.DeviceClassSpec:
    config: list(resource.v1.DeviceClassConfiguration)
    extendedResourceName: string?
    selectors: list(resource.v1.DeviceSelector)
  resource.v1.DeviceConstraint:
    distinctAttribute: string?
    matchAttribute: string?
    requests: list(string)
  resource.v1.DeviceCounterConsumption:
    compatibilityGroups: list(string) since=37
    counterSet: string
    counters: map(resource.v1.Counter)
  resource.v1.DeviceDerivedAttribute:
    expression: string
    name: string
  resource.v1.DeviceRequest:
    exactly: resource.v1.ExactDeviceRequest?
    firstAvailable: list(resource.v1.DeviceSubRequest)
    name: string
  resource.v1.DeviceSelector:
    cel: resource.v1.CELDeviceSelector?
  resource.v1.DeviceSubRequest:
    allocationMode: string
    capacity: resource.v1.CapacityRequirements?
    count: int64
    derivedAttributes: list(resource.v1.DeviceDerivedAttribute) since=37
    deviceClassName: string
    name: string
    selectors: list(resource.v1.DeviceSelector)
    tolerations: list(resource.v1.DeviceToleration)
  resource.v1.DeviceTaint:
    effect: string
    key: string
    timeAdded: time?
    value: string
  resource.v1.DeviceTaintRule:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.DeviceTaintRuleSpec
    status: any
  resource.v1.DeviceTaintRuleSpec:
    deviceSelector: resource.v1.DeviceTaintSelector?
    taint: resource.v1.DeviceTaint
  resource.v1.DeviceTaintSelector:
    device: string?
    driver: string?
    pool: string?
  resource.v1.DeviceToleration:
    effect: string
    key: string
    operator: string
    tolerationSeconds: int64?
    value: string
  resource.v1.ExactDeviceRequest:
    adminAccess: boolean?
    allocationMode: string
    capacity: resource.v1.CapacityRequirements?
    count: int64
    derivedAttributes: list(resource.v1.DeviceDerivedAttribute) since=37
    deviceClassName: string
    selectors: list(resource.v1.DeviceSelector)
    tolerations: list(resource.v1.DeviceToleration)
  resource.v1.NodeAllocatableMapping:
    capacityKey: string?
    capacityMultiplier: quantity?
    deviceMultiplier: quantity?
  resource.v1.NodeAllocatableOverhead:
    perContainer: quantity?
    perPod: quantity?
  resource.v1.NodeAllocatableResource:
    mapping: resource.v1.NodeAllocatableMapping?
    overhead: resource.v1.NodeAllocatableOverhead?
  resource.v1.NodeAllocatableResourceMapping:
    allocationMultiplier: quantity?
    capacityKey: string?
  resource.v1.OpaqueDeviceConfiguration:
    driver: string
    parameters: any
  resource.v1.ResourceClaim:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.ResourceClaimSpec
    status: any
  resource.v1.ResourceClaimSpec:
    devices: resource.v1.DeviceClaim
  resource.v1.ResourceClaimTemplate:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.ResourceClaimTemplateSpec
  resource.v1.ResourceClaimTemplateSpec:
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.ResourceClaimSpec
  resource.v1.ResourcePool:
    generation: int64
    name: string
    resourceSliceCount: int64
  resource.v1.ResourceSlice:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: resource.v1.ResourceSliceSpec
  resource.v1.ResourceSliceSpec:
    allNodes: boolean?
    devices: list(resource.v1.Device)
    driver: string
    nodeName: string?
    nodeSelector: core.v1.NodeSelector? atomic
    partitionTypeAttribute: string? since=37
    perDeviceNodeSelection: boolean?
    pool: resource.v1.ResourcePool
    sharedCounters: list(resource.v1.CounterSet)
    skipNodeOperations: list(string) set since=37
  scheduling.v1.PriorityClass:
    apiVersion: string
    description: string
    globalDefault: boolean
    kind: string
    metadata: meta.v1.ObjectMeta
    preemptionPolicy: string?
    value: int32
  scheduling.v1alpha3.TopologyConstraint:
    key: string
  scheduling.v1alpha3.WorkloadPodGroupDisruptionMode:
    all: any?
    single: any?
  scheduling.v1alpha3.WorkloadPodGroupGangSchedulingPolicy:
    minCount: int32?
  scheduling.v1alpha3.WorkloadPodGroupResourceClaim:
    name: string
    resourceClaimName: string?
    resourceClaimTemplateName: string?
  scheduling.v1alpha3.WorkloadPodGroupSchedulingConstraints:
    topology: list(scheduling.v1alpha3.TopologyConstraint)
  scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicy:
    basic: any?
    gang: scheduling.v1alpha3.WorkloadPodGroupGangSchedulingPolicy?
  storage.v1.CSIDriver:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: storage.v1.CSIDriverSpec
  storage.v1.CSIDriverSpec:
    attachRequired: boolean?
    fsGroupPolicy: string?
    nodeAllocatableUpdatePeriodSeconds: int64? since=33
    podInfoOnMount: boolean?
    preventPodSchedulingIfMissing: boolean? since=36
    requiresRepublish: boolean?
    seLinuxMount: boolean? since=25
    serviceAccountTokenInSecrets: boolean? since=35
    storageCapacity: boolean?
    tokenRequests: list(storage.v1.TokenRequest)
    volumeLifecycleModes: list(string) set
  storage.v1.CSINode:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: storage.v1.CSINodeSpec
    status: any
  storage.v1.CSINodeDriver:
    allocatable: storage.v1.VolumeNodeResources?
    name: string
    nodeID: string
    topologyKeys: list(string)
  storage.v1.CSINodeSpec:
    drivers: list(storage.v1.CSINodeDriver) merge=name keys=name
  storage.v1.CSIStorageCapacity:
    apiVersion: string
    capacity: quantity?
    kind: string
    maximumVolumeSize: quantity?
    metadata: meta.v1.ObjectMeta
    nodeTopology: meta.v1.LabelSelector? atomic
    storageClassName: string
  storage.v1.StorageClass:
    allowVolumeExpansion: boolean?
    allowedTopologies: list(core.v1.TopologySelectorTerm)
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    mountOptions: list(string)
    parameters: map(string)
    provisioner: string
    reclaimPolicy: string?
    volumeBindingMode: string?
  storage.v1.TokenRequest:
    audience: string
    expirationSeconds: int64?
  storage.v1.VolumeAttachment:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: storage.v1.VolumeAttachmentSpec
    status: any
  storage.v1.VolumeAttachmentSource:
    inlineVolumeSpec: core.v1.PersistentVolumeSpec?
    persistentVolumeName: string?
  storage.v1.VolumeAttachmentSpec:
    attacher: string
    nodeName: string
    source: storage.v1.VolumeAttachmentSource
  storage.v1.VolumeAttributesClass:
    apiVersion: string
    driverName: string
    kind: string
    metadata: meta.v1.ObjectMeta
    parameters: map(string)
  storage.v1.VolumeNodeResources:
    count: int32?
  storage.v1beta1.CSIStorageCapacity:
    apiVersion: string
    capacity: quantity?
    kind: string
    maximumVolumeSize: quantity?
    metadata: meta.v1.ObjectMeta
    nodeTopology: meta.v1.LabelSelector? atomic
    storageClassName: string
  storagemigration.v1.StorageVersionMigration:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: storagemigration.v1.StorageVersionMigrationSpec
    status: any
  storagemigration.v1.StorageVersionMigrationSpec:
    resource: meta.v1.GroupResource
