# API versions that Kubernetes has deprecated or removed, by apiVersion and kind ("*": any other).
# `deprecated` and `removed` are releases; `use` is the successor's apiVersion, and `note` what else
# a move takes. From the deprecation guide and the lifecycle tags of kubernetes/api.
versions:
  admissionregistration.k8s.io/v1alpha1:
    ValidatingAdmissionPolicy: &policy-alpha {removed: 32, use: admissionregistration.k8s.io/v1}
    ValidatingAdmissionPolicyBinding: *policy-alpha
    MutatingAdmissionPolicy: &mutating-alpha {deprecated: 35, use: admissionregistration.k8s.io/v1}
    MutatingAdmissionPolicyBinding: *mutating-alpha
  admissionregistration.k8s.io/v1beta1:
    MutatingWebhookConfiguration: &webhooks
      removed: 22
      use: admissionregistration.k8s.io/v1
      note: each webhook needs sideEffects and admissionReviewVersions
    ValidatingWebhookConfiguration: *webhooks
    ValidatingAdmissionPolicy: &policy-beta
      {deprecated: 31, removed: 34, use: admissionregistration.k8s.io/v1}
    ValidatingAdmissionPolicyBinding: *policy-beta
    MutatingAdmissionPolicy: &mutating-beta {deprecated: 37, use: admissionregistration.k8s.io/v1}
    MutatingAdmissionPolicyBinding: *mutating-beta
  apiextensions.k8s.io/v1beta1:
    "*": {removed: 22, use: apiextensions.k8s.io/v1, note: each of spec.versions needs a schema}
  apiregistration.k8s.io/v1beta1:
    "*": {removed: 22, use: apiregistration.k8s.io/v1}
  apps/v1beta1:
    "*": &workloads {removed: 16, use: apps/v1, note: spec.selector is required}
  apps/v1beta2:
    "*": *workloads
  authentication.k8s.io/v1beta1:
    TokenReview: {removed: 22, use: authentication.k8s.io/v1}
  authorization.k8s.io/v1beta1:
    "*": {removed: 22, use: authorization.k8s.io/v1}
  autoscaling/v2beta1:
    "*": {deprecated: 22, removed: 25, use: autoscaling/v2, note: each metric has a `target`}
  autoscaling/v2beta2:
    "*": {deprecated: 23, removed: 26, use: autoscaling/v2}
  batch/v1beta1:
    "*": {deprecated: 21, removed: 25, use: batch/v1}
  batch/v2alpha1:
    "*": {removed: 21, use: batch/v1}
  certificates.k8s.io/v1alpha1:
    ClusterTrustBundle: {removed: 37, use: certificates.k8s.io/v1}
  certificates.k8s.io/v1beta1:
    ClusterTrustBundle: {deprecated: 37, use: certificates.k8s.io/v1}
    CertificateSigningRequest:
      {removed: 22, use: certificates.k8s.io/v1, note: spec.signerName is required}
  coordination.k8s.io/v1beta1:
    Lease: {removed: 22, use: coordination.k8s.io/v1}
  discovery.k8s.io/v1beta1:
    "*": {deprecated: 21, removed: 25, use: discovery.k8s.io/v1}
  events.k8s.io/v1beta1:
    "*": {deprecated: 22, removed: 25, use: events.k8s.io/v1}
  extensions/v1beta1:
    Ingress: &ingress
      removed: 22
      use: networking.k8s.io/v1
      note: each path needs a pathType, and a backend names service.name and service.port
    NetworkPolicy: {removed: 16, use: networking.k8s.io/v1}
    PodSecurityPolicy: {removed: 16, note: Pod Security labels on the Namespace replace it}
    "*": *workloads
  flowcontrol.apiserver.k8s.io/v1beta1:
    "*": {deprecated: 23, removed: 26, use: flowcontrol.apiserver.k8s.io/v1}
  flowcontrol.apiserver.k8s.io/v1beta2:
    "*": {deprecated: 26, removed: 29, use: flowcontrol.apiserver.k8s.io/v1}
  flowcontrol.apiserver.k8s.io/v1beta3:
    "*": {deprecated: 29, removed: 32, use: flowcontrol.apiserver.k8s.io/v1}
  networking.k8s.io/v1beta1:
    Ingress: *ingress
    IngressClass: {removed: 22, use: networking.k8s.io/v1}
    IPAddress: &addresses {deprecated: 34, removed: 37, use: networking.k8s.io/v1}
    ServiceCIDR: *addresses
  node.k8s.io/v1beta1:
    "*": {deprecated: 22, removed: 25, use: node.k8s.io/v1}
  policy/v1beta1:
    PodDisruptionBudget:
      deprecated: 21
      removed: 25
      use: policy/v1
      note: an empty selector then selects every pod
    PodSecurityPolicy:
      {deprecated: 21, removed: 25, note: Pod Security labels on the Namespace replace it}
  rbac.authorization.k8s.io/v1alpha1:
    "*": &rbac {removed: 22, use: rbac.authorization.k8s.io/v1}
  rbac.authorization.k8s.io/v1beta1:
    "*": *rbac
  scheduling.k8s.io/v1beta1:
    PriorityClass: {removed: 22, use: scheduling.k8s.io/v1}
  storage.k8s.io/v1alpha1:
    VolumeAttributesClass: {removed: 35, use: storage.k8s.io/v1}
  storage.k8s.io/v1beta1:
    CSIDriver: &storage {removed: 22, use: storage.k8s.io/v1}
    CSINode: *storage
    CSIStorageCapacity: {deprecated: 24, removed: 27, use: storage.k8s.io/v1}
    StorageClass: *storage
    VolumeAttachment: *storage
    VolumeAttributesClass: {deprecated: 34, removed: 37, use: storage.k8s.io/v1}
  v1:
    Endpoints: {deprecated: 33, note: an EndpointSlice of discovery.k8s.io/v1 replaces it}

# When each release that removed something came out.
released:
  16: "2019-09-18T00:00:00Z"
  21: "2021-04-08T00:00:00Z"
  22: "2021-08-04T00:00:00Z"
  25: "2022-08-23T00:00:00Z"
  26: "2022-12-08T00:00:00Z"
  27: "2023-04-11T00:00:00Z"
  29: "2023-12-13T00:00:00Z"
  32: "2024-12-11T00:00:00Z"
  34: "2025-08-27T00:00:00Z"
  35: "2025-12-17T00:00:00Z"
  37: "2026-08-26T00:00:00Z"
