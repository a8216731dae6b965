# The custom kinds that modelled controllers read, where a CRD among the inputs or an outline in
# delivery_schemas.yaml gives their fields.
Rollout.argoproj.io: {plural: rollouts, scope: Namespaced}
AnalysisTemplate.argoproj.io: {plural: analysistemplates, scope: Namespaced}
ClusterAnalysisTemplate.argoproj.io: {plural: clusteranalysistemplates, scope: Cluster}
VirtualService.networking.istio.io: {plural: virtualservices, scope: Namespaced}
Canary.flagger.app: {plural: canaries, scope: Namespaced}
MetricTemplate.flagger.app: {plural: metrictemplates, scope: Namespaced}
ScaledObject.keda.sh: {plural: scaledobjects, scope: Namespaced}

# The kinds that references lead from or to, whose scope must be known without their CRD.
SealedSecret.bitnami.com: {scope: Namespaced}
Certificate.cert-manager.io: {scope: Namespaced}
Issuer.cert-manager.io: {scope: Namespaced}
ExternalSecret.external-secrets.io: {scope: Namespaced}
PushSecret.external-secrets.io: {scope: Namespaced}
SecretStore.external-secrets.io: {scope: Namespaced}
Gateway.gateway.networking.k8s.io: {scope: Namespaced}
GRPCRoute.gateway.networking.k8s.io: {scope: Namespaced}
HTTPRoute.gateway.networking.k8s.io: {scope: Namespaced}
ReferenceGrant.gateway.networking.k8s.io: {scope: Namespaced}
TCPRoute.gateway.networking.k8s.io: {scope: Namespaced}
TLSRoute.gateway.networking.k8s.io: {scope: Namespaced}
UDPRoute.gateway.networking.k8s.io: {scope: Namespaced}
AppProject.argoproj.io: {scope: Namespaced}
VerticalPodAutoscaler.autoscaling.k8s.io: {scope: Namespaced}
PodMonitor.monitoring.coreos.com: {scope: Namespaced}
ServiceMonitor.monitoring.coreos.com: {scope: Namespaced}
Kafka.kafka.strimzi.io: {scope: Namespaced}
KafkaUser.kafka.strimzi.io: {scope: Namespaced}
KafkaAccess.access.strimzi.io: {scope: Namespaced}
ObjectBucketClaim.objectbucket.io: {scope: Namespaced}
OnePasswordItem.onepassword.com: {scope: Namespaced}
Cluster.postgresql.cnpg.io: {scope: Namespaced}
VaultSecret.ricoberger.de: {scope: Namespaced}
SopsSecret.isindir.github.com: {scope: Namespaced}
VaultDynamicSecret.secrets.hashicorp.com: {scope: Namespaced}
VaultPKISecret.secrets.hashicorp.com: {scope: Namespaced}
VaultStaticSecret.secrets.hashicorp.com: {scope: Namespaced}
SecretProviderClass.secrets-store.csi.x-k8s.io: {scope: Namespaced}
VolumeSnapshot.snapshot.storage.k8s.io: {scope: Namespaced}
ReplicationDestination.volsync.backube: {scope: Namespaced}
ReplicationSource.volsync.backube: {scope: Namespaced}
ImagePolicy.image.toolkit.fluxcd.io: {scope: Namespaced}
ImageRepository.image.toolkit.fluxcd.io: {scope: Namespaced}
ImageUpdateAutomation.image.toolkit.fluxcd.io: {scope: Namespaced}
Alert.notification.toolkit.fluxcd.io: {scope: Namespaced}
Provider.notification.toolkit.fluxcd.io: {scope: Namespaced}
Receiver.notification.toolkit.fluxcd.io: {scope: Namespaced}
Bucket.source.toolkit.fluxcd.io: {scope: Namespaced}
GitRepository.source.toolkit.fluxcd.io: {scope: Namespaced}
HelmChart.source.toolkit.fluxcd.io: {scope: Namespaced}
HelmRepository.source.toolkit.fluxcd.io: {scope: Namespaced}
OCIRepository.source.toolkit.fluxcd.io: {scope: Namespaced}
Kustomization.kustomize.toolkit.fluxcd.io: {scope: Namespaced}
HelmRelease.helm.toolkit.fluxcd.io: {scope: Namespaced}
# These keep a namespace that they are written with, because stored baselines know them by it.
ClusterIssuer.cert-manager.io: {usualScope: Cluster}
ClusterExternalSecret.external-secrets.io: {usualScope: Cluster}
ClusterSecretStore.external-secrets.io: {usualScope: Cluster}
GatewayClass.gateway.networking.k8s.io: {usualScope: Cluster}
VolumeSnapshotClass.snapshot.storage.k8s.io: {usualScope: Cluster}
Bundle.trust.cert-manager.io: {usualScope: Cluster}
