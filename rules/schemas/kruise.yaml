# OpenKruise workloads, as its webhook defaults them, and Kruise Rollouts.
# kubernetes.defaults.yaml describes the format.
custom: true

kinds:
  CloneSet.apps.kruise.io:
    plural: clonesets
    scope: Namespaced
    versions: {v1alpha1: kruise.CloneSet, v1beta1: kruise.CloneSet}
  StatefulSet.apps.kruise.io:
    plural: statefulsets
    scope: Namespaced
    versions: {v1alpha1: kruise.StatefulSet, v1beta1: kruise.StatefulSet}
  DaemonSet.apps.kruise.io:
    plural: daemonsets
    scope: Namespaced
    versions: {v1alpha1: kruise.DaemonSet, v1beta1: kruise.DaemonSet}
  Rollout.rollouts.kruise.io:
    plural: rollouts
    scope: Namespaced
    versions: {v1alpha1: object, v1beta1: kruise.Rollout}
  BatchRelease.rollouts.kruise.io:
    plural: batchreleases
    scope: Namespaced
    versions: {v1alpha1: object, v1beta1: object}

types:
  kruise.CloneSet:
    metadata: meta.v1.ObjectMeta
    spec: kruise.CloneSetSpec
    ...: any
  kruise.CloneSetSpec:
    replicas: int32?
    <<: &workload
      minReadySeconds: int32
      revisionHistoryLimit: int32?
      selector: meta.v1.LabelSelector?
      template: core.v1.PodTemplateSpec?
      ...: any
    updateStrategy: kruise.CloneSetUpdateStrategy
    volumeClaimTemplates: list(core.v1.PersistentVolumeClaim)
  kruise.CloneSetUpdateStrategy:
    type: string
    <<: &pace
      maxSurge: int-or-string?
      maxUnavailable: int-or-string?
      partition: int-or-string?
      paused: boolean
      ...: any

  kruise.StatefulSet:
    metadata: meta.v1.ObjectMeta
    spec: kruise.StatefulSetSpec
    ...: any
  kruise.StatefulSetSpec:
    <<: *workload
    podManagementPolicy: string
    replicas: int32?
    updateStrategy: kruise.StatefulSetUpdateStrategy
    volumeClaimTemplates: list(core.v1.PersistentVolumeClaim)
  kruise.StatefulSetUpdateStrategy:
    rollingUpdate: kruise.RollingUpdateStatefulSet?
    type: string
    ...: any
  kruise.RollingUpdateStatefulSet:
    maxUnavailable: int-or-string?
    minReadySeconds: int32?
    partition: int32?
    paused: boolean
    podUpdatePolicy: string
    ...: any

  kruise.DaemonSet:
    metadata: meta.v1.ObjectMeta
    spec: kruise.DaemonSetSpec
    ...: any
  kruise.DaemonSetSpec:
    <<: *workload
    updateStrategy: kruise.DaemonSetUpdateStrategy
  kruise.DaemonSetUpdateStrategy:
    rollingUpdate: kruise.RollingUpdateDaemonSet?
    type: string
    ...: any
  kruise.RollingUpdateDaemonSet:
    <<: *pace
    rollingUpdateType: string

  # What the Rollouts webhook itself checks is of any type here, so that it gives the answer.
  kruise.Rollout:
    metadata: meta.v1.ObjectMeta
    spec: kruise.RolloutSpec
    ...: any
  kruise.RolloutSpec:
    disabled: boolean
    strategy: kruise.RolloutStrategy?
    workloadRef: kruise.ObjectRef?
  kruise.ObjectRef: {apiVersion: string, kind: string, name: string}
  kruise.RolloutStrategy:
    blueGreen: kruise.BlueGreenStrategy?
    canary: kruise.CanaryStrategy?
    paused: boolean
  kruise.BlueGreenStrategy: &stepped
    disableGenerateCanaryService: boolean
    failureThreshold: int-or-string?
    steps: list(kruise.Step)
    trafficRoutingRef: string
    trafficRoutings: list(kruise.TrafficRouting)
  kruise.CanaryStrategy:
    <<: *stepped
    enableExtraWorkloadForCanary: boolean
    patchPodTemplateMetadata: any
  kruise.Step:
    matches: any
    pause: kruise.Pause?
    replicas: any
    requestHeaderModifier: any
    traffic: any
  kruise.Pause:
    duration: int32?
  kruise.TrafficRouting:
    customNetworkRefs: list(kruise.ObjectRef)?
    gateway: kruise.GatewayRouting?
    gracePeriodSeconds: int32?
    ingress: kruise.IngressRouting?
    service: string
  kruise.GatewayRouting: {httpRouteName: string}
  kruise.IngressRouting: {classType: string, name: string}

defaults:
  kruise.CloneSetSpec: {replicas: 1, revisionHistoryLimit: 10}
  kruise.CloneSetUpdateStrategy: {type: ReCreate, partition: 0, maxSurge: 0, maxUnavailable: 20%}
  kruise.StatefulSetSpec: {replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: OrderedReady}
  kruise.StatefulSetUpdateStrategy: &rolling
    type: RollingUpdate
    rollingUpdate if type=RollingUpdate: {}
  kruise.RollingUpdateStatefulSet:
    {partition: 0, maxUnavailable: 1, minReadySeconds: 0, podUpdatePolicy: ReCreate}
  kruise.DaemonSetSpec: {revisionHistoryLimit: 10}
  kruise.DaemonSetUpdateStrategy: *rolling
  kruise.RollingUpdateDaemonSet: {rollingUpdateType: Standard, maxSurge: 0}

functions:
  kruise.RollingUpdateDaemonSet: default_kruise_daemon_pace
