# OpenShift's kinds. Those that nothing here reads have only their scope.
# kubernetes.defaults.yaml describes the format.
kinds:
  DeploymentConfig.apps.openshift.io:
    plural: deploymentconfigs
    scope: Namespaced
    versions: {v1: openshift.DeploymentConfig}
  Route.route.openshift.io:
    plural: routes
    scope: Namespaced
    versions: {v1: openshift.Route}

  ImageStream.image.openshift.io:
    plural: imagestreams
    scope: Namespaced
    versions: {v1: openshift.ImageStream}
  ImageStreamTag.image.openshift.io:
    plural: imagestreamtags
    scope: Namespaced
    versions: {v1: openshift.ImageStreamTag}
  ImageStreamImport.image.openshift.io:
    <<: &namespaced {scope: Namespaced, versions: {v1: object}}
    plural: imagestreamimports
  ImageStreamMapping.image.openshift.io: {<<: *namespaced, plural: imagestreammappings}
  Image.image.openshift.io:
    <<: &cluster {scope: Cluster, versions: {v1: object}}
    plural: images

  ClusterResourceQuota.quota.openshift.io:
    custom: true
    plural: clusterresourcequotas
    scope: Cluster
    versions: {v1: openshift.ClusterResourceQuota}
  SecurityContextConstraints.security.openshift.io:
    {<<: *cluster, custom: true, plural: securitycontextconstraints}

  Build.build.openshift.io: {<<: *namespaced, plural: builds}
  BuildConfig.build.openshift.io: {<<: *namespaced, plural: buildconfigs}
  Template.template.openshift.io: {<<: *namespaced, plural: templates}
  TemplateInstance.template.openshift.io: {<<: *namespaced, plural: templateinstances}
  Role.authorization.openshift.io: {<<: *namespaced, plural: roles}
  RoleBinding.authorization.openshift.io: {<<: *namespaced, plural: rolebindings}
  ClusterRole.authorization.openshift.io: {<<: *cluster, plural: clusterroles}
  ClusterRoleBinding.authorization.openshift.io: {<<: *cluster, plural: clusterrolebindings}
  Project.project.openshift.io: {<<: *cluster, plural: projects}
  ProjectRequest.project.openshift.io: {<<: *cluster, plural: projectrequests}
  Group.user.openshift.io: {<<: *cluster, plural: groups}
  Identity.user.openshift.io: {<<: *cluster, plural: identities}
  User.user.openshift.io: {<<: *cluster, plural: users}
  UserIdentityMapping.user.openshift.io: {<<: *cluster, plural: useridentitymappings}
  OAuthClient.oauth.openshift.io: {<<: *cluster, plural: oauthclients}

types:
  openshift.DeploymentConfig:
    <<: &object
      apiVersion: string
      kind: string
      metadata: meta.v1.ObjectMeta
    spec: openshift.DeploymentConfigSpec
    status: any
  openshift.DeploymentConfigSpec:
    minReadySeconds: int32
    paused: boolean
    replicas: int32?
    revisionHistoryLimit: int32?
    selector: map(string)
    strategy: openshift.DeploymentStrategy
    template: core.v1.PodTemplateSpec?
    test: boolean
    triggers: list(openshift.DeploymentTrigger)?
  openshift.DeploymentStrategy:
    activeDeadlineSeconds: int64?
    annotations: map(string)
    customParams: openshift.CustomParams?
    labels: map(string)
    recreateParams: openshift.RecreateParams?
    resources: core.v1.ResourceRequirements
    rollingParams: openshift.RollingParams?
    type: string
  openshift.CustomParams:
    command: list(string)
    environment: list(core.v1.EnvVar)
    image: string
  openshift.RecreateParams:
    <<: &steps
      post: openshift.Hook?
      pre: openshift.Hook?
      timeoutSeconds: int64?
    mid: openshift.Hook?
  openshift.RollingParams:
    <<: *steps
    intervalSeconds: int64?
    maxSurge: int-or-string?
    maxUnavailable: int-or-string?
    updatePeriodSeconds: int64?
  openshift.Hook:
    execNewPod: openshift.PodHook?
    failurePolicy: string
    tagImages: list(openshift.TagHook)
  openshift.PodHook:
    command: list(string)
    containerName: string
    env: list(core.v1.EnvVar)
    volumes: list(string)
  openshift.TagHook:
    containerName: string
    to: core.v1.ObjectReference
  openshift.DeploymentTrigger:
    imageChangeParams: openshift.ImageChangeParams?
    type: string
  openshift.ImageChangeParams:
    automatic: boolean
    containerNames: list(string)
    from: core.v1.ObjectReference
    lastTriggeredImage: string

  openshift.Route:
    <<: *object
    spec: openshift.RouteSpec
    status: any
  openshift.RouteSpec:
    alternateBackends: list(openshift.RouteBackend)
    host: string
    httpHeaders: any
    path: string
    port: openshift.RoutePort?
    subdomain: string
    tls: openshift.RouteTLS?
    to: openshift.RouteBackend
    wildcardPolicy: string
  openshift.RouteBackend:
    kind: string
    name: string
    weight: int32?
  openshift.RoutePort:
    targetPort: int-or-string
  openshift.RouteTLS:
    caCertificate: string
    certificate: string
    destinationCACertificate: string
    externalCertificate: core.v1.LocalObjectReference?
    insecureEdgeTerminationPolicy: string
    key: string
    termination: string

  openshift.ImageStream:
    <<: *object
    spec: openshift.ImageStreamSpec
    status: any
  openshift.ImageStreamSpec:
    dockerImageRepository: string
    lookupPolicy: any
    tags: list(openshift.Tag) merge=name
  openshift.Tag:
    annotations: map(string)
    from: core.v1.ObjectReference?
    generation: int64?
    importPolicy: openshift.ImportPolicy
    name: string
    reference: boolean
    referencePolicy: openshift.ReferencePolicy
  openshift.ImportPolicy:
    importMode: string
    insecure: boolean
    scheduled: boolean
  openshift.ReferencePolicy:
    type: string
  openshift.ImageStreamTag:
    <<: *object
    conditions: any
    generation: int64
    image: any
    lookupPolicy: any
    tag: openshift.Tag?

  openshift.ClusterResourceQuota:
    <<: *object
    spec: openshift.ClusterResourceQuotaSpec
    status: any
  openshift.ClusterResourceQuotaSpec:
    quota: core.v1.ResourceQuotaSpec
    selector: openshift.ProjectSelector
  openshift.ProjectSelector:
    annotations: map(string)
    labels: meta.v1.LabelSelector?

defaults:
  openshift.DeploymentConfigSpec:
    replicas: 0
    triggers: [{type: ConfigChange}]
  openshift.DeploymentStrategy:
    type: Rolling
    rollingParams if type=Rolling: {}
    recreateParams if type=Recreate: {}
    activeDeadlineSeconds: 21600
  openshift.RecreateParams: {timeoutSeconds: 600}
  openshift.RollingParams: {intervalSeconds: 1, updatePeriodSeconds: 1, timeoutSeconds: 600}
  openshift.RouteSpec: {wildcardPolicy: None}
  openshift.RouteBackend: {kind: Service, weight: 100}
  openshift.ImportPolicy: {importMode: Legacy}
  openshift.ReferencePolicy: {type: Source}

functions:
  openshift.DeploymentConfig: default_deployment_config
  openshift.RollingParams: default_rolling_params
  openshift.RouteTLS: default_route_tls
