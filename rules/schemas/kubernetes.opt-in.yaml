# Alpha and beta versions that an API server only serves if it is told to.
# kubernetes.defaults.yaml describes the format.
kinds:
  MutatingAdmissionPolicy.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicies
    scope: Cluster
    versions:
      v1alpha1: admissionregistration.v1.MutatingAdmissionPolicy since=32 opt-in
      v1beta1: admissionregistration.v1.MutatingAdmissionPolicy since=34 opt-in
  MutatingAdmissionPolicyBinding.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicybindings
    scope: Cluster
    versions:
      v1alpha1: admissionregistration.v1.MutatingAdmissionPolicyBinding since=32 opt-in
      v1beta1: admissionregistration.v1.MutatingAdmissionPolicyBinding since=34 opt-in
  ClusterTrustBundle.certificates.k8s.io:
    plural: clustertrustbundles
    scope: Cluster
    versions:
      v1alpha1: certificates.v1.ClusterTrustBundle since=27 until=36 opt-in
      v1beta1: certificates.v1.ClusterTrustBundle since=33 opt-in
  ValidatingAdmissionPolicy.admissionregistration.k8s.io:
    plural: validatingadmissionpolicies
    scope: Cluster
    versions:
      v1alpha1: admissionregistration.v1.ValidatingAdmissionPolicy since=26 until=31 opt-in
      v1beta1: admissionregistration.v1.ValidatingAdmissionPolicy since=28 until=33 opt-in
  ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io:
    plural: validatingadmissionpolicybindings
    scope: Cluster
    versions:
      v1alpha1: admissionregistration.v1.ValidatingAdmissionPolicyBinding since=26 until=31 opt-in
      v1beta1: admissionregistration.v1.ValidatingAdmissionPolicyBinding since=28 until=33 opt-in
  VolumeAttributesClass.storage.k8s.io:
    plural: volumeattributesclasses
    scope: Cluster
    versions:
      v1alpha1: storage.v1.VolumeAttributesClass since=29 until=34 opt-in
      v1beta1: storage.v1.VolumeAttributesClass since=31 until=36 opt-in

types:
  object:
    metadata: meta.v1.ObjectMeta
    ...: any
