about: A namespaced policy governs its namespace alone, and one that does not compile is refused.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
after: |
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedValidatingPolicy
  metadata: {name: strict, namespace: shop}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
    validations:
    - {expression: object.data.mode == 'strict'}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: broken}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [secrets]
    validations:
    - {expression: object.data ==}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app, namespace: blog}
  data: {mode: debug}
expect:
  changes:
    ConfigMap/shop/app:
      verdict: denied
    ConfigMap/blog/app:
      verdict: admitted
    ValidatingPolicy/broken:
      verdict: denied
  findings:
  - kyverno/invalid-policy
  - kyverno/violation
