# What OpenAPI does not say of the built-in kinds: their defaults and feature gates.
#
# THE FORMAT of every file in this folder. Each section may be left out, and any file may refer to
# the types of another. Releases are minor numbers: 27 is Kubernetes 1.27.
#
#   custom: true                     # CRDs define these kinds: kubectl merges them as plain JSON
#   kinds:
#     Widget.example.com:            # kind and group; may have a `custom` of its own
#       plural: widgets
#       scope: Namespaced            # or Cluster
#       versions:
#         v1: example.v1.Widget      # TYPE [since=N] [until=N] [opt-in]; `object` takes any fields
#   types:
#     example.v1.Widget:
#       apiVersion: string
#       kind: string
#       metadata: meta.v1.ObjectMeta
#       spec: example.v1.WidgetSpec
#     example.v1.WidgetSpec:
#       replicas: int32?             # TYPE[?] [WORD...]
#       template: core.v1.PodTemplateSpec?
#       parts: list(example.v1.Part) merge=name keys=name
#       ...: any                     # the type of all other fields; without this they are refused
#   defaults:
#     example.v1.WidgetSpec:
#       replicas: 1                  # FIELD [if SIBLING=A|B] [since=N]: VALUE
#       tuning if mode=Fast: {}      # a value gets the defaults of its own type in turn
#   functions:
#     example.v1.Part: default_part  # of kube/defaults.h, called after the defaults above
#   gates:
#     example.v1.WidgetSpec:
#       parts: WidgetParts since=30  # dropped until the gate is on; without `since`, always
#
# TYPE    string, boolean, int32, int64, number, quantity, int-or-string, bytes, time, any,
#         list(TYPE), map(TYPE), or the name of a type.
# ?       Absent differs from 0, false, "" and empty, as for a pointer in Go. Without it those
#         count as absent, and an absent struct counts as an empty one, which gets its defaults.
# WORD    since=N, until=N: the releases that have the field.
#         merge=KEY, merge, retain-keys, replace: how kubectl's strategic merge treats it.
#         keys=A,B, set, atomic: how server-side apply does.

defaults:
  admissionregistration.v1.MatchResources:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
  admissionregistration.v1.MutatingAdmissionPolicySpec: {failurePolicy: Fail}
  admissionregistration.v1.MutatingWebhook:
    <<: &webhook
      failurePolicy: Fail
      matchPolicy: Equivalent
      namespaceSelector: {}
      objectSelector: {}
      timeoutSeconds: 10
    reinvocationPolicy: Never
  admissionregistration.v1.NamedRuleWithOperations: {scope: "*"}
  admissionregistration.v1.RuleWithOperations: {scope: "*"}
  admissionregistration.v1.ServiceReference: {port: 443}
  admissionregistration.v1.ValidatingAdmissionPolicySpec: {failurePolicy: Fail}
  admissionregistration.v1.ValidatingWebhook: *webhook

  apiextensions.v1.CustomResourceDefinitionSpec:
    conversion: {strategy: None}
  apiextensions.v1.ServiceReference: {port: 443}
  apiregistration.v1.ServiceReference: {port: 443}

  apps.v1.DaemonSetSpec: {revisionHistoryLimit: 10}
  apps.v1.DaemonSetUpdateStrategy: &rolling
    type: RollingUpdate
    rollingUpdate if type=RollingUpdate: {}
  apps.v1.DeploymentSpec: {replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}
  apps.v1.DeploymentStrategy: *rolling
  apps.v1.ReplicaSetSpec: {replicas: 1}
  apps.v1.RollingUpdateDaemonSet: {maxUnavailable: 1, maxSurge: 0}
  apps.v1.RollingUpdateDeployment: {maxUnavailable: 25%, maxSurge: 25%}
  apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  apps.v1.StatefulSetSpec:
    replicas: 1
    revisionHistoryLimit: 10
    podManagementPolicy: OrderedReady
    persistentVolumeClaimRetentionPolicy: {}

  autoscaling.v1.HorizontalPodAutoscalerSpec: {minReplicas: 1}
  autoscaling.v2.HorizontalPodAutoscalerSpec: &autoscaler
    minReplicas: 1
    metrics:
      - type: Resource
        resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}
  autoscaling.v2beta1.HorizontalPodAutoscalerSpec:
    minReplicas: 1
    metrics: [{type: Resource, resource: {name: cpu, targetAverageUtilization: 80}}]
  autoscaling.v2beta2.HorizontalPodAutoscalerSpec: *autoscaler

  batch.v1.CronJobSpec: &cron
    concurrencyPolicy: Allow
    suspend: false
    successfulJobsHistoryLimit: 3
    failedJobsHistoryLimit: 1
  batch.v1.PodFailurePolicyOnPodConditionsPattern: {status: "True"}
  batch.v1beta1.CronJobSpec: *cron

  core.v1.AzureDiskVolumeSource: {cachingMode: ReadWrite, fsType: ext4, kind: Shared, readOnly: false}
  core.v1.ConfigMapVolumeSource: &files {defaultMode: 420}
  core.v1.Container: &container
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  core.v1.ContainerPort: &tcp {protocol: TCP}
  core.v1.DownwardAPIVolumeSource: *files
  core.v1.EndpointPort: *tcp
  core.v1.EphemeralContainer: *container
  core.v1.FileKeySelector: {optional: false}
  core.v1.GRPCAction: {service: ""}
  core.v1.HTTPGetAction: {path: /, scheme: HTTP}
  core.v1.HostPathVolumeSource: {type: ""}
  core.v1.ISCSIPersistentVolumeSource: &iscsi {iscsiInterface: default}
  core.v1.ISCSIVolumeSource: *iscsi
  core.v1.ObjectFieldSelector: {apiVersion: v1}
  core.v1.ResourceFieldSelector: {divisor: "0"}
  core.v1.PersistentVolumeClaimSpec: {volumeMode: Filesystem}
  core.v1.PersistentVolumeSpec: {persistentVolumeReclaimPolicy: Retain, volumeMode: Filesystem}
  core.v1.PodSpec:
    dnsPolicy: ClusterFirst
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
  core.v1.Probe: {timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}
  core.v1.ProjectedVolumeSource: *files
  core.v1.RBDPersistentVolumeSource: &rbd {pool: rbd, user: admin, keyring: /etc/ceph/keyring}
  core.v1.RBDVolumeSource: *rbd
  core.v1.ReplicationControllerSpec: {replicas: 1}
  core.v1.ScaleIOPersistentVolumeSource: &scaleio {storageMode: ThinProvisioned, fsType: xfs}
  core.v1.ScaleIOVolumeSource: *scaleio
  core.v1.Secret: {type: Opaque}
  core.v1.SecretVolumeSource: *files
  core.v1.ServiceAccountTokenProjection: {expirationSeconds: 3600}
  core.v1.ServicePort: *tcp
  core.v1.ServiceSpec:
    type: ClusterIP
    sessionAffinity: None
    internalTrafficPolicy if type=ClusterIP|NodePort|LoadBalancer: Cluster
    allocateLoadBalancerNodePorts if type=LoadBalancer: true

  discovery.v1.EndpointPort: {name: "", protocol: TCP}
  flowcontrol.v1.FlowSchemaSpec: {matchingPrecedence: 1000}
  flowcontrol.v1.LimitedPriorityLevelConfiguration: {nominalConcurrencyShares: 30, lendablePercent: 0}
  flowcontrol.v1.QueuingConfiguration: {queues: 64, handSize: 8, queueLengthLimit: 50}
  networking.v1.IngressClassParametersReference: {scope: Cluster}
  networking.v1.NetworkPolicyPort: *tcp
  policy.v1beta1.PodSecurityPolicySpec: {allowPrivilegeEscalation: true}
  rbac.v1.RoleRef: {apiGroup: rbac.authorization.k8s.io}
  rbac.v1.Subject:
    apiGroup if kind=User|Group: rbac.authorization.k8s.io
  resource.v1.DeviceSubRequest: &devices
    allocationMode: ExactCount
    count if allocationMode=ExactCount: 1
  resource.v1.ExactDeviceRequest: *devices
  resource.v1.DeviceToleration: {operator: Equal}
  scheduling.v1.PriorityClass: {preemptionPolicy: PreemptLowerPriority}
  storage.v1.CSIDriverSpec:
    attachRequired: true
    fsGroupPolicy: ReadWriteOnceWithFSType
    podInfoOnMount: false
    preventPodSchedulingIfMissing: false
    requiresRepublish: false
    seLinuxMount: false
    storageCapacity: false
    volumeLifecycleModes: [Persistent]
  storage.v1.StorageClass: {reclaimPolicy: Delete, volumeBindingMode: Immediate}

functions:
  apiextensions.v1.CustomResourceDefinitionNames: default_custom_resource_names
  apps.v1.StatefulSetSpec: default_stateful_set
  apps.v1.StatefulSetUpdateStrategy: default_stateful_set_strategy
  autoscaling.v2.HorizontalPodAutoscalerBehavior: default_autoscaler_behavior
  autoscaling.v2beta2.HorizontalPodAutoscalerBehavior: default_autoscaler_behavior
  batch.v1.Job: default_job
  core.v1.Container: default_container
  core.v1.EphemeralContainer: default_container
  core.v1.ImageVolumeSource: default_image_volume
  core.v1.LimitRangeItem: default_limit_range_item
  core.v1.Namespace: default_namespace
  core.v1.Pod: default_pod
  core.v1.PodSpec: default_pod_spec
  core.v1.ReplicationController: default_replication_controller
  core.v1.Secret: default_secret
  core.v1.ServicePort: default_service_port
  core.v1.ServiceSpec: default_service
  core.v1.Volume: default_volume
  networking.v1.NetworkPolicySpec: default_network_policy

gates:
  admissionregistration.v1.MutatingWebhook: &conditions
    matchConditions: AdmissionWebhookMatchConditions since=28
  admissionregistration.v1.ValidatingWebhook: *conditions
  apiextensions.v1.CustomResourceDefinitionVersion:
    selectableFields: CustomResourceFieldSelectors since=31
  apiextensions.v1.JSONSchemaProps:
    x-kubernetes-validations: CustomResourceValidationExpressions since=25
  apps.v1.RollingUpdateStatefulSetStrategy:
    maxUnavailable: MaxUnavailableStatefulSet since=37
  apps.v1.StatefulSetSpec:
    minReadySeconds: StatefulSetMinReadySeconds since=23
    ordinals: StatefulSetStartOrdinal since=27
    persistentVolumeClaimRetentionPolicy: StatefulSetAutoDeletePVC since=27
  autoscaling.v2.HPAScalingRules:
    tolerance: HPAConfigurableTolerance since=35
  batch.v1.CronJobSpec: &zone
    timeZone: CronJobTimeZone since=25
  batch.v1.JobSpec:
    backoffLimitPerIndex: JobBackoffLimitPerIndex since=29
    managedBy: JobManagedBy since=32
    maxFailedIndexes: JobBackoffLimitPerIndex since=29
    podFailurePolicy: JobPodFailurePolicy since=26
    podReplacementPolicy: JobPodReplacementPolicy since=29
    scheduling: WorkloadWithJob
    successPolicy: JobSuccessPolicy since=31
  batch.v1beta1.CronJobSpec: *zone
  coordination.v1.LeaseSpec:
    preferredHolder: CoordinatedLeaderElection
    strategy: CoordinatedLeaderElection
  core.v1.CSIPersistentVolumeSource:
    nodeExpandSecretRef: CSINodeExpandSecret since=27
  core.v1.ClusterTrustBundleProjection: &file_owner
    user: AtomicWriteVolumeUserFields
  core.v1.DownwardAPIVolumeFile: *file_owner
  core.v1.KeyToPath: *file_owner
  core.v1.PodCertificateProjection: *file_owner
  core.v1.ServiceAccountTokenProjection: *file_owner
  core.v1.ConfigMapVolumeSource: &default_owner
    defaultUser: AtomicWriteVolumeUserFields
  core.v1.DownwardAPIVolumeSource: *default_owner
  core.v1.ProjectedVolumeSource: *default_owner
  core.v1.SecretVolumeSource: *default_owner
  core.v1.Container:
    resizePolicy: InPlacePodVerticalScaling since=33
    restartPolicy: SidecarContainers since=29
    restartPolicyRules: ContainerRestartRules since=35
  core.v1.EmptyDirVolumeSource:
    mode: EmptyDirVolumeMode
  core.v1.EnvVarSource:
    fileKeyRef: EnvFiles since=35
  core.v1.GRPCAction:
    mode: GRPCContainerProbeTLS
  core.v1.HTTPGetAction:
    protocol: H2CContainerProbe
  core.v1.Lifecycle:
    stopSignal: ContainerStopSignals
  core.v1.LifecycleHandler:
    sleep: PodLifecycleSleepAction since=30
  core.v1.NodeSpec:
    podPreemptionPolicy: InPlacePodVerticalScalingSchedulerPreemption
  core.v1.PersistentVolumeClaimSpec:
    dataSourceRef: AnyVolumeDataSource since=24
    volumeAttributesClassName: VolumeAttributesClass since=34
  core.v1.PersistentVolumeSpec:
    volumeAttributesClassName: VolumeAttributesClass since=34
  core.v1.PodAffinityTerm:
    matchLabelKeys: MatchLabelKeysInPodAffinity since=31
    mismatchLabelKeys: MatchLabelKeysInPodAffinity since=31
  core.v1.PodSecurityContext:
    seLinuxChangePolicy: SELinuxChangePolicy since=33
    supplementalGroupsPolicy: SupplementalGroupsPolicy since=33
  core.v1.PodSpec:
    evictionResponders: EvictionRequestAPI
    hostUsers: UserNamespacesSupport since=33
    hostnameOverride: HostnameOverride since=35
    os: IdentifyPodOS since=24
    resourceClaims: DynamicResourceAllocation since=34
    resources: PodLevelResources since=34
    schedulingGates: PodSchedulingReadiness since=27
    schedulingGroup: GenericWorkload
    workloadRef: GenericWorkload
  core.v1.Probe:
    terminationGracePeriodSeconds: ProbeTerminationGracePeriod since=25
  core.v1.ResourceRequirements:
    claims: DynamicResourceAllocation since=34
  core.v1.ServiceSpec:
    trafficDistribution: ServiceTrafficDistribution since=31
  core.v1.TopologySpreadConstraint:
    matchLabelKeys: MatchLabelKeysInPodTopologySpread since=27
    minDomains: MinDomainsInPodTopologySpread since=27
    nodeAffinityPolicy: NodeInclusionPolicyInPodTopologySpread since=26
    nodeTaintsPolicy: NodeInclusionPolicyInPodTopologySpread since=26
  core.v1.TypedObjectReference:
    namespace: CrossNamespaceVolumeDataSource
  core.v1.Volume:
    image: ImageVolume since=35
  core.v1.VolumeMount:
    bindMountOptions: VolumeBindMountOptions
    recursiveReadOnly: RecursiveReadOnlyMounts since=31
  core.v1.VolumeProjection:
    clusterTrustBundle: ClusterTrustBundleProjection since=37
    podCertificate: PodCertificateRequest since=37
  policy.v1.PodDisruptionBudgetSpec:
    unhealthyPodEvictionPolicy: PDBUnhealthyPodEvictionPolicy since=27
  resource.v1.DeviceClassSpec:
    extendedResourceName: DRAExtendedResource since=36
  resource.v1.DeviceSubRequest: &device_gates
    capacity: DRAConsumableCapacity since=36
    derivedAttributes: DRADerivedAttributes
    tolerations: DRADeviceTaints since=36
  resource.v1.ExactDeviceRequest: *device_gates
  storage.v1.CSIDriverSpec:
    nodeAllocatableUpdatePeriodSeconds: MutableCSINodeAllocatableCount since=35
    preventPodSchedulingIfMissing: VolumeLimitScaling since=37
    seLinuxMount: SELinuxMountReadWriteOncePod since=27
