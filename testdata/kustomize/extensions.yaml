about: Components, configurations, built-in transformers by name, and the order as listed.
files:
  kustomization.yaml: |
    sortOptions: {order: fifo}
    bases: [all.yaml]
    components: [extra]
    configurations: [fields.yaml]
    crds: [definitions.json]
    commonLabels: {app: bee}
    images: [{name: bee, newTag: "2"}]
    generators:
      - |
        apiVersion: builtin
        kind: SecretGenerator
        metadata: {name: key}
        literals: [a=b]
    transformers: [steps.yaml]
  extra/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    nameSuffix: -x
    configMapGenerator: [{name: hive, literals: [size=3]}]
  fields.yaml: |
    nameReference:
      - {kind: ConfigMap, fieldSpecs: [{kind: Bee, path: spec/hive}]}
    commonLabels: [{kind: Bee, path: spec/selector, create: true}]
    images: [{kind: Bee, path: spec/image}]
  definitions.json: |
    {"example.com/v1.Bee": {"Schema": {"properties": {
      "apiVersion": {}, "kind": {}, "metadata": {}, "spec": {"$ref": "example.com/v1.BeeSpec"}}}},
     "example.com/v1.BeeSpec": {"Schema": {"properties": {"keyRef": {
      "x-kubernetes-object-ref-api-version": "v1", "x-kubernetes-object-ref-kind": "Secret"}}}}}
  steps.yaml: |
    apiVersion: builtin
    kind: NamespaceTransformer
    metadata: {name: move, namespace: meadow}
    unsetOnly: true
    setRoleBindingSubjects: allServiceAccounts
    ---
    apiVersion: builtin
    kind: PrefixSuffixTransformer
    metadata: {name: affix}
    prefix: p-
    suffix: -s
    fieldSpecs: [{kind: Bee, path: spec/call}]
    ---
    apiVersion: builtin
    kind: AnnotationsTransformer
    metadata: {name: note}
    annotations: {count: 2}
    fieldSpecs: [{kind: Bee, path: spec/notes, create: true}]
    ---
    apiVersion: builtin
    kind: ValueAddTransformer
    metadata: {name: add}
    value: queen
    targets: [{selector: {kind: Bee}, fieldPath: spec/home, filePathPosition: 2}]
  all.yaml: |
    apiVersion: example.com/v1
    kind: Bee
    metadata: {name: bee}
    spec: {hive: hive, image: bee, call: buzz, home: /var/cells, keyRef: {name: key}}
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: bee, namespace: kept}
    subjects: [{kind: ServiceAccount, name: bee}, {kind: User, name: keeper}]

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: example.com/v1
  kind: Bee
  metadata:
    labels:
      app: bee
    name: bee-x
    namespace: meadow
  spec:
    call: p-buzz-s
    hive: hive-x-hmkh92fc65
    home: /var/queen/cells
    image: bee:2
    keyRef:
      name: key-x-k695gkmbtk
    notes:
      count: "2"
    selector:
      app: bee
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    labels:
      app: bee
    name: bee-x
    namespace: kept
  subjects:
  - kind: ServiceAccount
    name: bee
    namespace: meadow
  - kind: User
    name: keeper
  ---
  apiVersion: v1
  data:
    a: Yg==
  kind: Secret
  metadata:
    labels:
      app: bee
    name: key-x-k695gkmbtk
    namespace: meadow
  type: Opaque
  ---
  apiVersion: v1
  data:
    size: "3"
  kind: ConfigMap
  metadata:
    labels:
      app: bee
    name: hive-x-hmkh92fc65
    namespace: meadow
