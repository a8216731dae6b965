about: A Policy judges its own namespace alone.
source: confirmed with Kyverno v1.19.0, pkg/engine/utils/match.go
after: |
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: policy, namespace: shop}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        pattern: {data: {mode: lax}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {mode: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: cart}
  data: {mode: strict}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: denied
    ConfigMap/cart/a:
      verdict: admitted
  findings:
  - kyverno/violation
