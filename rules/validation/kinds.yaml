# The shape of each kind, besides Metadata, most common first. Any other kind is held to
# CustomMetadata, or in a group that is served by its own server to NamedAsSegment.
Pod: Pod
Deployment.apps: Deployment
Service: Service
ConfigMap: ConfigMap
Secret: Secret
ServiceAccount: ServiceAccount
Ingress.networking.k8s.io: Ingress
StatefulSet.apps: StatefulSet
DaemonSet.apps: DaemonSet
ReplicaSet.apps: ReplicaSet
ReplicationController: ReplicationController
Job.batch: Job
CronJob.batch: CronJob
PodTemplate: {fields: {metadata: Usual, template: PodTemplate}}
Namespace: Namespace
ResourceQuota: ResourceQuota
LimitRange: LimitRange
Role.rbac.authorization.k8s.io: Role
RoleBinding.rbac.authorization.k8s.io: RoleBinding
ClusterRole.rbac.authorization.k8s.io: ClusterRole
ClusterRoleBinding.rbac.authorization.k8s.io: ClusterRoleBinding
HorizontalPodAutoscaler.autoscaling: Autoscaler
PodDisruptionBudget.policy: DisruptionBudget
NetworkPolicy.networking.k8s.io: NetworkPolicy
IngressClass.networking.k8s.io: IngressClass
Endpoints: Endpoints
EndpointSlice.discovery.k8s.io: EndpointSlice
PersistentVolumeClaim: PersistentVolumeClaim
PersistentVolume: PersistentVolume
StorageClass.storage.k8s.io: StorageClass
VolumeAttributesClass.storage.k8s.io: VolumeAttributesClass
CSIDriver.storage.k8s.io: CsiDriver
PriorityClass.scheduling.k8s.io: PriorityClass
RuntimeClass.node.k8s.io: RuntimeClass
Lease.coordination.k8s.io: Lease
MutatingWebhookConfiguration.admissionregistration.k8s.io: WebhookConfiguration
ValidatingWebhookConfiguration.admissionregistration.k8s.io: WebhookConfiguration
ValidatingAdmissionPolicy.admissionregistration.k8s.io: ValidatingPolicy
ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io: ValidatingPolicyBinding
MutatingAdmissionPolicy.admissionregistration.k8s.io: MutatingPolicy
MutatingAdmissionPolicyBinding.admissionregistration.k8s.io: MutatingPolicyBinding
APIService.apiregistration.k8s.io: ApiService
CertificateSigningRequest.certificates.k8s.io: {fields: {metadata: NamedAsSegment}}
ClusterTrustBundle.certificates.k8s.io:
  {fields: {metadata: {fields: {name: {format: trust_bundle_name, rule: invalid-name}}}}}
IPAddress.networking.k8s.io: {fields: {metadata: NamedAsSegment}}
Event: {fields: {metadata: NamedAsSegment}}
PodSecurityPolicy.policy: PodSecurityPolicy
DeploymentConfig.apps.openshift.io: DeploymentConfig
Route.route.openshift.io: Route
ImageStream.image.openshift.io: ImageStream
ImageStreamTag.image.openshift.io: ImageStreamTag
ImageStreamMapping.image.openshift.io: ImageStreamMapping
ClusterResourceQuota.quota.openshift.io: ClusterResourceQuota
