# Kyverno's kinds, as of its release 1.19. kubernetes.defaults.yaml describes the format.
custom: true

kinds:
  ClusterPolicy.kyverno.io:
    plural: clusterpolicies
    scope: Cluster
    versions: &policy {v1: kyverno.Policy, v2beta1: kyverno.Policy}
  Policy.kyverno.io: {plural: policies, scope: Namespaced, versions: *policy}
  PolicyException.kyverno.io:
    plural: policyexceptions
    scope: Namespaced
    versions: &v2 {v2: object, v2beta1: object}
  CleanupPolicy.kyverno.io: {plural: cleanuppolicies, scope: Namespaced, versions: *v2}
  ClusterCleanupPolicy.kyverno.io: {plural: clustercleanuppolicies, scope: Cluster, versions: *v2}
  GlobalContextEntry.kyverno.io:
    plural: globalcontextentries
    scope: Cluster
    versions: {v2: object, v2beta1: object, v2alpha1: object}

  ValidatingPolicy.policies.kyverno.io:
    plural: validatingpolicies
    scope: Cluster
    versions: &cel {v1: object, v1beta1: object, v1alpha1: object}
  MutatingPolicy.policies.kyverno.io: {plural: mutatingpolicies, scope: Cluster, versions: *cel}
  GeneratingPolicy.policies.kyverno.io: {plural: generatingpolicies, scope: Cluster, versions: *cel}
  DeletingPolicy.policies.kyverno.io: {plural: deletingpolicies, scope: Cluster, versions: *cel}
  ImageValidatingPolicy.policies.kyverno.io:
    {plural: imagevalidatingpolicies, scope: Cluster, versions: *cel}
  NamespacedValidatingPolicy.policies.kyverno.io:
    {plural: namespacedvalidatingpolicies, scope: Namespaced, versions: *cel}
  NamespacedMutatingPolicy.policies.kyverno.io:
    {plural: namespacedmutatingpolicies, scope: Namespaced, versions: *cel}
  NamespacedGeneratingPolicy.policies.kyverno.io:
    {plural: namespacedgeneratingpolicies, scope: Namespaced, versions: *cel}
  PolicyException.policies.kyverno.io: {plural: policyexceptions, scope: Namespaced, versions: *cel}

# Typed as far as a misspelled key would change what a policy enforces.
types:
  kyverno.Policy:
    apiVersion: string
    kind: string
    metadata: meta.v1.ObjectMeta
    spec: kyverno.Spec
    status: any
  kyverno.Spec:
    admission: boolean?
    applyRules: string
    background: boolean?
    emitWarning: boolean?
    failurePolicy: string
    generateExisting: boolean?
    generateExistingOnPolicyUpdate: boolean?
    mutateExistingOnPolicyUpdate: boolean?
    rules: list(kyverno.Rule)
    schemaValidation: boolean?
    useServerSideApply: boolean?
    validationFailureAction: string
    validationFailureActionOverrides: list(any)
    webhookConfiguration: any
    webhookTimeoutSeconds: int32?
  kyverno.Rule:
    celPreconditions: list(any)
    context: list(any)
    exclude: any
    generate: kyverno.Generation?
    imageExtractors: any
    match: any
    mutate: kyverno.Mutation?
    name: string
    preconditions: any
    reportProperties: map(string)
    skipBackgroundRequests: boolean?
    validate: kyverno.Validation?
    verifyImages: list(any)
  kyverno.Validation:
    allowExistingViolations: boolean?
    anyPattern: any
    assert: any
    cel: any
    deny: any
    failureAction: string
    failureActionOverrides: list(any)
    foreach: list(any)
    manifests: any
    message: string
    pattern: any
    podSecurity: any
  kyverno.Mutation:
    foreach: list(any)
    mutateExistingOnPolicyUpdate: boolean?
    patchStrategicMerge: any
    patchesJson6902: string
    targets: list(any)
  kyverno.Generation:
    apiVersion: string
    clone: any
    cloneList: any
    data: any
    foreach: list(any)
    generateExisting: boolean?
    kind: string
    name: string
    namespace: string
    orphanDownstreamOnPolicyDelete: boolean?
    synchronize: boolean?
    uid: string
