about: A trigger makes a MutatingPolicy patch the stored objects that it targets.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
before: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: stamp}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [secrets]
    evaluation:
      mutateExisting: {enabled: true}
    targetMatchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [app]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{data: {''rotated'': request.name}}'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: other, namespace: shop}
  data: {mode: debug}
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: stamp}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [secrets]
    evaluation:
      mutateExisting: {enabled: true}
    targetMatchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [app]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{data: {''rotated'': request.name}}'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: other, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: token, namespace: shop}
expect:
  changes:
    Secret/shop/token:
      unmutated: true
  effects:
    update ConfigMap/shop/app:
      /data/rotated: token
  noEffects:
  - update ConfigMap/shop/other
