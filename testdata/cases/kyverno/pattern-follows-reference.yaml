about: A reference puts another value of the pattern behind an operator.
source: confirmed with Kyverno v1.19.0, pkg/engine/variables/vars.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        pattern: {data: {limit: "10", request: "$(<=./../limit)"}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {limit: "10", request: "4"}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: shop}
  data: {limit: "10", request: "12"}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: admitted
    ConfigMap/shop/b:
      verdict: denied
  findings:
  - kyverno/violation
