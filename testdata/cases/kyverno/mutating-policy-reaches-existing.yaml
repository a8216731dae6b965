about: A new MutatingPolicy with mutateExisting and no target patches what it matches.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/mutating-policies/existing/background-scan
before: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {k: v}
after: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    evaluation: {admission: {enabled: false}, mutateExisting: {enabled: true}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [configmaps]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{metadata: Object.metadata{labels: {"seen": "yes"}}}'
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {k: v}
expect:
  effects:
    update ConfigMap/shop/a:
      /metadata/labels/seen: 'yes'
