# How objects name others, and what makes the objects that no manifest holds. docs/references.md
# explains the members that a config may use too. In a path, * stands for every item of a list.
#
# Only here, a reference may have:
#   verb      how a message says it; "names" by default.
#   effect    what follows where it leads nowhere.
#   kind      where it chooses among the kinds of `to`, of which the first is the default.
#   group     where it may name another API group, which is then not judged.
#   unless    a condition below `at`, as for producers.
#   removed   `lifecycle` where a rule of that area reports the target's removal, `none` where another
#             stage does or it does no harm, and `evidence` where it takes a sign of a mistake too.
#   stopsPods the pods cannot start without it.
#   platform  the target is mostly the platform's, so its absence from complete inputs says nothing.
#   shared    the target serves many namespaces, so a namesake in another is probably what was meant.
#   anyNamespace  a target of that name in any namespace will do.
#   grant     a target in another namespace needs a ReferenceGrant there.
# A part's path that starts with $ is from the top of the object.

references:
  # These also hold for every pod template.
  Pod:
    - &needed
      at: [/spec/volumes/*/configMap, /spec/volumes/*/projected/sources/*/configMap]
      to: ConfigMap
      key: /items/*/key
      verb: needs
      effect: its next pod will not start
      stopsPods: true
      removed: lifecycle
    - <<: *needed
      at: [/spec/containers/*/env/*/valueFrom/configMapKeyRef,
           /spec/initContainers/*/env/*/valueFrom/configMapKeyRef,
           /spec/containers/*/envFrom/*/configMapRef, /spec/initContainers/*/envFrom/*/configMapRef]
      key: /key
    - {<<: *needed, at: /spec/volumes/*/secret, to: Secret, name: /secretName}
    - {<<: *needed, at: /spec/volumes/*/projected/sources/*/secret, to: Secret}
    - <<: *needed
      at: [/spec/containers/*/env/*/valueFrom/secretKeyRef,
           /spec/initContainers/*/env/*/valueFrom/secretKeyRef,
           /spec/containers/*/envFrom/*/secretRef, /spec/initContainers/*/envFrom/*/secretRef]
      to: Secret
      key: /key
    - {<<: *needed, at: /spec/volumes/*/persistentVolumeClaim, to: PersistentVolumeClaim,
       name: /claimName, removed: none}
    # Admission judges these two where their absence is certain.
    - {at: /spec/serviceAccountName, to: ServiceAccount, verb: runs as, removed: none, platform: true,
       effect: its pods will be refused}
    - {at: /spec/priorityClassName, to: PriorityClass.scheduling.k8s.io, removed: none, platform: true,
       effect: its pods will be refused}
    - {at: /spec/imagePullSecrets/*, to: Secret, effect: its images are pulled without a login}
  PersistentVolumeClaim:
    - &class {at: /spec/storageClassName, to: StorageClass.storage.k8s.io, platform: true,
              removed: none, effect: it gets no volume}
    - {at: /spec/dataSource, kind: /kind, removed: none, effect: it gets no volume,
       to: [PersistentVolumeClaim, VolumeSnapshot.snapshot.storage.k8s.io]}
    - {at: /spec/dataSourceRef, kind: /kind, removed: none, effect: it gets no volume,
       to: [ReplicationDestination.volsync.backube]}
  StatefulSet.apps:
    - {<<: *class, at: /spec/volumeClaimTemplates/*/spec/storageClassName, effect: its claims get no volume}
  HorizontalPodAutoscaler.autoscaling:
    - &scaled {at: /spec/scaleTargetRef, kind: /kind, verb: scales, effect: nothing is scaled, removed: none,
               to: [Deployment.apps, StatefulSet.apps, DeploymentConfig.apps.openshift.io,
                    Rollout.argoproj.io, CloneSet.apps.kruise.io],
               unless: {/apiVersion: [apps.kruise.io/v1beta1, apps.kruise.io/v1alpha1]}}
  ScaledObject.keda.sh: [*scaled]
  VerticalPodAutoscaler.autoscaling.k8s.io:
    - {at: /spec/targetRef, kind: /kind, verb: scales, effect: nothing is scaled,
       to: [Deployment.apps, StatefulSet.apps, DaemonSet.apps, CronJob.batch]}
  RoleBinding.rbac.authorization.k8s.io: &binding
    - {at: /roleRef, kind: /kind, verb: binds, effect: it grants nothing,
       to: [Role.rbac.authorization.k8s.io, ClusterRole.rbac.authorization.k8s.io]}
    - {at: /subjects/*, kind: /kind, to: ServiceAccount, namespace: /namespace, removed: evidence,
       effect: that subject gets nothing}
  ClusterRoleBinding.rbac.authorization.k8s.io: *binding
  MutatingWebhookConfiguration.admissionregistration.k8s.io: &webhooks
    - {at: /webhooks/*/clientConfig/service, to: Service, namespace: /namespace, port: /port,
       verb: calls, effect: its calls fail}
  ValidatingWebhookConfiguration.admissionregistration.k8s.io: *webhooks
  APIService.apiregistration.k8s.io:
    - {at: /spec/service, to: Service, namespace: /namespace, port: /port, verb: calls,
       effect: its API is unavailable}

  Ingress.networking.k8s.io:
    - &routed
      at: [/spec/defaultBackend/service, /spec/rules/*/http/paths/*/backend/service]
      to: Service
      port: [/port/name, /port/number]
      # That port marks an action of the AWS load balancer controller.
      unless: {/port/name: [use-annotation]}
      verb: routes to
      effect: its requests fail
      removed: lifecycle
    - {at: /spec/tls/*/secretName, to: Secret, effect: a default certificate is served}
    - {at: /spec/ingressClassName, to: IngressClass.networking.k8s.io, platform: true,
       effect: no controller serves it}
    - &issuer {at: /metadata/annotations/cert-manager.io~1cluster-issuer,
               to: ClusterIssuer.cert-manager.io, effect: no certificate is issued}
  Route.route.openshift.io:
    - {at: [/spec/to, /spec/alternateBackends/*], to: Service, podPort: $/spec/port/targetPort,
       verb: routes to, effect: its requests fail, removed: lifecycle}
  HTTPRoute.gateway.networking.k8s.io: &route
    - {at: /spec/parentRefs/*, kind: /kind, group: /group, to: Gateway.gateway.networking.k8s.io,
       namespace: /namespace, listener: /sectionName, shared: true, verb: attaches to,
       effect: it serves nothing there}
    - {at: /spec/rules/*/backendRefs/*, kind: /kind, group: /group, to: Service, namespace: /namespace,
       port: /port, grant: true, verb: routes to, effect: its requests fail}
  GRPCRoute.gateway.networking.k8s.io: *route
  TCPRoute.gateway.networking.k8s.io: *route
  TLSRoute.gateway.networking.k8s.io: *route
  UDPRoute.gateway.networking.k8s.io: *route
  Gateway.gateway.networking.k8s.io:
    - {at: /spec/listeners/*/tls/certificateRefs/*, kind: /kind, group: /group, to: Secret,
       namespace: /namespace, grant: true, effect: that listener does not start}
    - {at: /spec/gatewayClassName, to: GatewayClass.gateway.networking.k8s.io, platform: true,
       effect: no controller serves it}
    - *issuer

  Kustomization.kustomize.toolkit.fluxcd.io:
    - &source {at: /spec/sourceRef, kind: /kind, namespace: /namespace, shared: true,
               effect: it never becomes ready,
               to: [GitRepository.source.toolkit.fluxcd.io, OCIRepository.source.toolkit.fluxcd.io,
                    Bucket.source.toolkit.fluxcd.io, HelmRepository.source.toolkit.fluxcd.io]}
    - &after {at: /spec/dependsOn/*, to: Kustomization.kustomize.toolkit.fluxcd.io,
              namespace: /namespace, shared: true, verb: waits for, effect: it applies nothing}
    - {at: /spec/postBuild/substituteFrom/*, kind: /kind, to: [ConfigMap, Secret], verb: needs,
       effect: it applies nothing}
    - {at: /spec/decryption/secretRef, to: Secret, verb: needs, effect: it applies nothing}
    - &account {at: /spec/serviceAccountName, to: ServiceAccount, verb: runs as,
                effect: it may apply nothing, platform: true}
  HelmRelease.helm.toolkit.fluxcd.io:
    - {<<: *source, at: /spec/chart/spec/sourceRef}
    - {<<: *source, at: /spec/chartRef,
       to: [OCIRepository.source.toolkit.fluxcd.io, HelmChart.source.toolkit.fluxcd.io,
            HelmRepository.source.toolkit.fluxcd.io]}
    - {<<: *after, to: HelmRelease.helm.toolkit.fluxcd.io, effect: it installs nothing}
    - {at: /spec/valuesFrom/*, kind: /kind, to: [ConfigMap, Secret], key: /valuesKey,
       defaultKey: values.yaml, verb: needs, effect: it installs nothing}
    - *account
  HelmChart.source.toolkit.fluxcd.io: [*source]
  GitRepository.source.toolkit.fluxcd.io: &login
    - {at: /spec/secretRef, to: Secret, verb: needs, effect: it has no access}
  HelmRepository.source.toolkit.fluxcd.io: *login
  OCIRepository.source.toolkit.fluxcd.io: *login
  Bucket.source.toolkit.fluxcd.io: *login
  ImageRepository.image.toolkit.fluxcd.io: *login
  Provider.notification.toolkit.fluxcd.io: *login
  Receiver.notification.toolkit.fluxcd.io: *login
  ImagePolicy.image.toolkit.fluxcd.io:
    - {at: /spec/imageRepositoryRef, to: ImageRepository.image.toolkit.fluxcd.io, namespace: /namespace,
       shared: true, effect: no image is updated}
  ImageUpdateAutomation.image.toolkit.fluxcd.io: [*source]
  Alert.notification.toolkit.fluxcd.io:
    - {at: /spec/providerRef, to: Provider.notification.toolkit.fluxcd.io, effect: no alert is sent}
  Application.argoproj.io:
    - &project {at: /spec/project, to: AppProject.argoproj.io, anyNamespace: true, effect: it is not synced}
  ApplicationSet.argoproj.io:
    - {<<: *project, at: /spec/template/spec/project, effect: its Applications are not synced}

  ExternalSecret.external-secrets.io: &store
    - {at: [/spec/secretStoreRef, /spec/data/*/sourceRef/storeRef, /spec/dataFrom/*/sourceRef/storeRef,
            /spec/secretStoreRefs/*],
       kind: /kind, effect: no Secret is synced,
       to: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]}
    - {at: /spec/target/template/templateFrom/*/configMap, to: ConfigMap, key: /items/*/key,
       verb: needs, effect: no Secret is made}
  PushSecret.external-secrets.io: *store
  SecretStore.external-secrets.io: &store_login
    - at: [/spec/provider/vault/auth/tokenSecretRef, /spec/provider/vault/auth/appRole/secretRef,
           /spec/provider/vault/auth/appRole/roleRef, /spec/provider/vault/auth/kubernetes/secretRef,
           /spec/provider/aws/auth/secretRef/accessKeyIDSecretRef,
           /spec/provider/aws/auth/secretRef/secretAccessKeySecretRef,
           /spec/provider/gcpsm/auth/secretRef/secretAccessKeySecretRef,
           /spec/provider/azurekv/authSecretRef/clientId, /spec/provider/azurekv/authSecretRef/clientSecret,
           /spec/provider/onepassword/auth/secretRef/connectTokenSecretRef,
           /spec/provider/doppler/auth/secretRef/dopplerToken]
      to: Secret
      namespace: /namespace
      key: /key
      verb: needs
      effect: it cannot log in
    - at: [/spec/provider/vault/auth/kubernetes/serviceAccountRef,
           /spec/provider/aws/auth/jwt/serviceAccountRef, /spec/provider/azurekv/serviceAccountRef,
           /spec/provider/gcpsm/auth/workloadIdentity/serviceAccountRef,
           /spec/provider/kubernetes/auth/serviceAccount]
      to: ServiceAccount
      namespace: /namespace
      verb: needs
      effect: it cannot log in
  ClusterSecretStore.external-secrets.io: *store_login
  Certificate.cert-manager.io:
    - {at: /spec/issuerRef, kind: /kind, group: /group, effect: no certificate is issued,
       to: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]}
  Issuer.cert-manager.io:
    - {at: /spec/ca/secretName, to: Secret, verb: needs, effect: it issues nothing}

  VolumeSnapshot.snapshot.storage.k8s.io:
    - {at: /spec/source/persistentVolumeClaimName, to: PersistentVolumeClaim, removed: none,
       effect: no snapshot is taken}
    - {at: /spec/volumeSnapshotClassName, to: VolumeSnapshotClass.snapshot.storage.k8s.io,
       platform: true, removed: none, effect: no snapshot is taken}
  ReplicationSource.volsync.backube:
    - {at: /spec/sourcePVC, to: PersistentVolumeClaim, effect: nothing is backed up}
    - &repository {at: [/spec/restic/repository, /spec/kopia/repository], to: Secret, verb: needs,
                   effect: nothing is backed up}
  ReplicationDestination.volsync.backube:
    - {<<: *repository, effect: nothing is restored}

# Of the rows of a producer that give one name, the first that applies says what its keys are. With
# `stays`, the product outlives its producer.
producers:
  ExternalSecret.external-secrets.io:
    - &external {makes: Secret, name: [/spec/target/name, /metadata/name],
                 when: [/spec/target/template/templateFrom],
                 unless: {/spec/target/creationPolicy: [None]}}
    - {<<: *external, when: [/spec/target/template/data], keys: /spec/target/template/data,
       unless: {/spec/target/creationPolicy: [None, Merge], /spec/target/template/mergePolicy: [Merge]}}
    - {<<: *external, when: [/spec/dataFrom]}
    - {<<: *external, when: [/spec], keys: [/spec/target/template/data, /spec/data/*/secretKey],
       unless: {/spec/target/creationPolicy: [None, Merge]}}
    - {<<: *external, when: [/spec]}
  ClusterExternalSecret.external-secrets.io:
    - {makes: Secret, anywhere: true,
       name: [/spec/externalSecretSpec/target/name, /spec/externalSecretName, /metadata/name]}
  SealedSecret.bitnami.com:
    - {makes: Secret, when: [/spec/encryptedData], keys: [/spec/encryptedData, /spec/template/data],
       unless: {/metadata/annotations/sealedsecrets.bitnami.com~1patch: ["true"]}}
    - &namesake {makes: Secret}
  VaultSecret.ricoberger.de: [*namesake]
  OnePasswordItem.onepassword.com: [*namesake]
  KafkaUser.kafka.strimzi.io: [*namesake]
  KafkaAccess.access.strimzi.io:
    - {makes: Secret, name: [/spec/secretName, /metadata/name]}
  VaultStaticSecret.secrets.hashicorp.com: &destination
    - {makes: Secret, name: /spec/destination/name}
  VaultDynamicSecret.secrets.hashicorp.com: *destination
  VaultPKISecret.secrets.hashicorp.com: *destination
  SopsSecret.isindir.github.com:
    - {makes: Secret, name: /spec/secretTemplates/*/name}
  SecretProviderClass.secrets-store.csi.x-k8s.io:
    - {makes: Secret, name: /spec/secretObjects/*/secretName}
  Certificate.cert-manager.io:
    - {makes: Secret, name: /spec/secretName, stays: true}
    - {makes: Secret, name: /spec/secretName, anywhere: true, when: [/spec/secretTemplate/annotations]}
  Ingress.networking.k8s.io:
    - &issued {makes: Secret, name: /spec/tls/*/secretName, stays: true,
               when: [/metadata/annotations/cert-manager.io~1cluster-issuer,
                      /metadata/annotations/cert-manager.io~1issuer,
                      /metadata/annotations/kubernetes.io~1tls-acme]}
  Gateway.gateway.networking.k8s.io:
    - {<<: *issued, name: /spec/listeners/*/tls/certificateRefs/*/name}
  Service:
    - {makes: Secret, name: [/metadata/annotations/service.beta.openshift.io~1serving-cert-secret-name,
                             /metadata/annotations/service.alpha.openshift.io~1serving-cert-secret-name]}
  Secret:
    - &copied {makes: Secret, anywhere: true,
               when: [/metadata/annotations/reflector.v1.k8s.emberstack.com~1reflection-auto-enabled,
                      /metadata/annotations/replicator.v1.mittwald.de~1replicate-to,
                      /metadata/annotations/replicator.v1.mittwald.de~1replicate-to-matching]}
  ConfigMap:
    - {<<: *copied, makes: ConfigMap}
  Bundle.trust.cert-manager.io:
    - {makes: [ConfigMap, Secret], anywhere: true}
  Cluster.postgresql.cnpg.io:
    - {makes: Secret, suffixes: [-app, -superuser, -ca, -server, -replication]}
    - {makes: Service, suffixes: [-rw, -ro, -r]}
  Kafka.kafka.strimzi.io:
    - {makes: [Secret, Service], suffixes: ["-*"]}
  ObjectBucketClaim.objectbucket.io:
    - {makes: [Secret, ConfigMap]}
  StatefulSet.apps: &claims
    - {makes: PersistentVolumeClaim, name: /spec/volumeClaimTemplates/*/metadata/name,
       suffixes: ["-{name}-*"]}
  StatefulSet.apps.kruise.io: *claims
  Canary.flagger.app:
    - {makes: Service, name: [/spec/service/name, /spec/targetRef/name], suffixes: ["", -primary, -canary]}
  Service.serving.knative.dev:
    - {makes: Service}
  FluxInstance.fluxcd.controlplane.io:
    - {makes: [GitRepository.source.toolkit.fluxcd.io, OCIRepository.source.toolkit.fluxcd.io,
               Kustomization.kustomize.toolkit.fluxcd.io],
       name: [/spec/sync/name, /metadata/namespace]}

# What a cluster has without any manifest. * stands for any run of characters.
platform:
  ServiceAccount: [default, builder, deployer, pipeline]
  ConfigMap: [kube-root-ca.crt, openshift-service-ca.crt]
  Service: [kubernetes]
  ClusterRole.rbac.authorization.k8s.io:
    [admin, edit, view, cluster-admin, "system:*", cluster-reader, basic-user, self-provisioner, sudoer,
     "cluster-monitoring-*", "monitoring-*", "registry-*"]
  Role.rbac.authorization.k8s.io: [extension-apiserver-authentication-reader, "system:*"]
  PriorityClass.scheduling.k8s.io: ["system-*", openshift-user-critical]
  Namespace: [default, "kube-*", "openshift*", flux-system, argocd, "open-cluster-management*",
              "cattle-*", "gke-*"]
  AppProject.argoproj.io: [default]
  GitRepository.source.toolkit.fluxcd.io: [flux-system]
  Kustomization.kustomize.toolkit.fluxcd.io: [flux-system]

# Where a target lists its parts. A number is looked for among `numbers`, and else among `names`.
parts:
  key: {names: [/data, /binaryData, /stringData]}
  port: {names: /spec/ports/*/name, numbers: /spec/ports/*/port}
  podPort: {noun: port, names: /spec/ports/*/name, numbers: /spec/ports/*/targetPort}
  listener: {names: /spec/listeners/*/name}

# A label or annotation whose key holds one of these words has a controller add keys.
addsKeys: [inject, replicate-from, reflects, secret-generator, service-account.name, secret-type]

# Kinds that are mistaken for each other, beside those among which one reference chooses.
siblings:
  - [ConfigMap, Secret]
  - [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]

# Objects that choose others by their labels: pods, or else the kind in `to`. `ports` are names that
# those must have. `namespaces` is a namespaceSelector of the Prometheus operator.
selectors:
  Service: {at: /spec/selector, plain: true, ports: /spec/ports/*/targetPort, effect: it has no endpoints}
  NetworkPolicy.networking.k8s.io: {at: /spec/podSelector, effect: it guards nothing}
  PodDisruptionBudget.policy: {at: /spec/selector, effect: it protects nothing}
  PodMonitor.monitoring.coreos.com:
    {at: /spec/selector, ports: /spec/podMetricsEndpoints/*/port, namespaces: /spec/namespaceSelector,
     effect: nothing is scraped}
  ServiceMonitor.monitoring.coreos.com:
    {at: /spec/selector, to: Service, ports: /spec/endpoints/*/port, namespaces: /spec/namespaceSelector,
     effect: nothing is scraped}
