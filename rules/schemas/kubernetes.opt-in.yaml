# Alpha and beta versions that an API server only serves if it is told to.
# kubernetes.defaults.yaml describes the format.
kinds:
  MutatingAdmissionPolicy.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicies
    scope: Cluster
    versions:
      v1alpha1: mutating.Policy since=32 opt-in
      v1beta1: mutating.Policy since=34 opt-in
  MutatingAdmissionPolicyBinding.admissionregistration.k8s.io:
    plural: mutatingadmissionpolicybindings
    scope: Cluster
    versions:
      v1alpha1: mutating.Binding since=32 opt-in
      v1beta1: mutating.Binding since=34 opt-in
  ClusterTrustBundle.certificates.k8s.io:
    plural: clustertrustbundles
    scope: Cluster
    versions:
      v1alpha1: object since=27 opt-in
      v1beta1: object since=33 opt-in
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
      v1alpha1: storage.v1.VolumeAttributesClass since=29 opt-in
      v1beta1: storage.v1.VolumeAttributesClass since=31 opt-in

types:
  object:
    metadata: meta.v1.ObjectMeta
    ...: any
  mutating.Policy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: mutating.PolicySpec
  mutating.PolicySpec:
    failurePolicy: string?
    matchConditions: list(admissionregistration.v1.MatchCondition) merge=name keys=name
    matchConstraints: admissionregistration.v1.MatchResources? atomic
    mutations: list(mutating.Mutation)
    paramKind: admissionregistration.v1.ParamKind? atomic
    reinvocationPolicy: string
    variables: list(admissionregistration.v1.Variable)
  mutating.Mutation:
    applyConfiguration: mutating.Expression?
    jsonPatch: mutating.Expression?
    patchType: string
  mutating.Expression:
    expression: string
  mutating.Binding:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: mutating.BindingSpec
  mutating.BindingSpec:
    matchResources: admissionregistration.v1.MatchResources? atomic
    paramRef: admissionregistration.v1.ParamRef? atomic
    policyName: string
