about: With mutateExisting, a new MutatingPolicy patches what is stored.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
before: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: shop}
  data: {mode: debug}
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: own}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    evaluation:
      mutateExisting: {enabled: true}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{data: {''owner'': ''shop''}}'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: shop}
  data: {mode: debug}
expect:
  effects:
    update ConfigMap/shop/app:
      /data/owner: shop
