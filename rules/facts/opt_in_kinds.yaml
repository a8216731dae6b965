# The alpha and beta kinds that no API server offers by default, each with the first and the last
# release that has its Go type. Written by ci/generate/openapi/derive.py; do not edit.
admissionregistration.k8s.io/v1alpha1:
  MutatingAdmissionPolicy: [32, 37]
  MutatingAdmissionPolicyBinding: [32, 37]
  ValidatingAdmissionPolicy: [26, 37]
  ValidatingAdmissionPolicyBinding: [26, 37]
admissionregistration.k8s.io/v1beta1:
  MutatingAdmissionPolicy: [34, 37]
  MutatingAdmissionPolicyBinding: [34, 37]
  MutatingWebhookConfiguration: [22, 37]
  ValidatingAdmissionPolicy: [28, 37]
  ValidatingAdmissionPolicyBinding: [28, 37]
  ValidatingWebhookConfiguration: [22, 37]
authentication.k8s.io/v1alpha1:
  SelfSubjectReview: [26, 37]
authentication.k8s.io/v1beta1:
  SelfSubjectReview: [27, 37]
  TokenReview: [22, 37]
authorization.k8s.io/v1beta1:
  LocalSubjectAccessReview: [22, 37]
  SelfSubjectAccessReview: [22, 37]
  SelfSubjectRulesReview: [22, 37]
  SubjectAccessReview: [22, 37]
certificates.k8s.io/v1alpha1:
  ClusterTrustBundle: [27, 37]
  PodCertificateRequest: [34, 34]
certificates.k8s.io/v1beta1:
  CertificateSigningRequest: [22, 37]
  ClusterTrustBundle: [33, 37]
  PodCertificateRequest: [35, 37]
coordination.k8s.io/v1alpha1:
  LeaseCandidate: [31, 31]
coordination.k8s.io/v1alpha2:
  LeaseCandidate: [32, 37]
coordination.k8s.io/v1beta1:
  Lease: [22, 37]
  LeaseCandidate: [33, 37]
flowcontrol.apiserver.k8s.io/v1alpha1:
  FlowSchema: [22, 28]
  PriorityLevelConfiguration: [22, 28]
imagepolicy.k8s.io/v1alpha1:
  ImageReview: [22, 37]
internal.apiserver.k8s.io/v1alpha1:
  StorageVersion: [22, 37]
lifecycle.k8s.io/v1alpha1:
  Eviction: [37, 37]
  EvictionRequest: [37, 37]
networking.k8s.io/v1alpha1:
  ClusterCIDR: [25, 28]
  IPAddress: [27, 33]
  ServiceCIDR: [29, 33]
networking.k8s.io/v1beta1:
  IPAddress: [31, 37]
  Ingress: [22, 37]
  IngressClass: [22, 37]
  ServiceCIDR: [31, 37]
node.k8s.io/v1alpha1:
  RuntimeClass: [22, 37]
rbac.authorization.k8s.io/v1alpha1:
  ClusterRole: [22, 37]
  ClusterRoleBinding: [22, 37]
  Role: [22, 37]
  RoleBinding: [22, 37]
rbac.authorization.k8s.io/v1beta1:
  ClusterRole: [22, 37]
  ClusterRoleBinding: [22, 37]
  Role: [22, 37]
  RoleBinding: [22, 37]
resource.k8s.io/v1alpha1:
  PodScheduling: [26, 26]
  ResourceClaim: [26, 26]
  ResourceClaimTemplate: [26, 26]
  ResourceClass: [26, 26]
resource.k8s.io/v1alpha2:
  PodSchedulingContext: [27, 30]
  ResourceClaim: [27, 30]
  ResourceClaimParameters: [30, 30]
  ResourceClaimTemplate: [27, 30]
  ResourceClass: [27, 30]
  ResourceClassParameters: [30, 30]
  ResourceSlice: [30, 30]
resource.k8s.io/v1alpha3:
  DeviceClass: [31, 33]
  DeviceTaintRule: [33, 37]
  PodSchedulingContext: [31, 31]
  ResourceClaim: [31, 33]
  ResourceClaimTemplate: [31, 33]
  ResourcePoolStatusRequest: [36, 37]
  ResourceSlice: [31, 33]
resource.k8s.io/v1beta1:
  DeviceClass: [32, 37]
  ResourceClaim: [32, 37]
  ResourceClaimTemplate: [32, 37]
  ResourceSlice: [32, 37]
resource.k8s.io/v1beta2:
  DeviceClass: [33, 37]
  DeviceTaintRule: [36, 37]
  ResourceClaim: [33, 37]
  ResourceClaimTemplate: [33, 37]
  ResourceSlice: [33, 37]
scheduling.k8s.io/v1alpha1:
  PriorityClass: [22, 35]
  Workload: [35, 35]
scheduling.k8s.io/v1alpha2:
  PodGroup: [36, 36]
  Workload: [36, 36]
scheduling.k8s.io/v1alpha3:
  CompositePodGroup: [37, 37]
  PodGroup: [37, 37]
  Workload: [37, 37]
scheduling.k8s.io/v1beta1:
  PodGroup: [37, 37]
  PriorityClass: [22, 37]
  Workload: [37, 37]
storage.k8s.io/v1alpha1:
  CSIStorageCapacity: [22, 37]
  VolumeAttachment: [22, 37]
  VolumeAttributesClass: [29, 37]
storage.k8s.io/v1beta1:
  CSIDriver: [22, 37]
  CSINode: [22, 37]
  StorageClass: [22, 37]
  VolumeAttachment: [22, 37]
  VolumeAttributesClass: [31, 37]
storagemigration.k8s.io/v1alpha1:
  StorageVersionMigration: [30, 34]
storagemigration.k8s.io/v1beta1:
  StorageVersionMigration: [35, 37]
