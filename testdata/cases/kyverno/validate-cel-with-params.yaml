about: A validate.cel rule takes parameters and preconditions, and an error in it is a violation.
source: confirmed with Kyverno v1.19.0, pkg/engine/handlers/validation/validate_cel.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: modes}
  spec:
    rules:
    - name: mode
      match:
        any:
        - resources:
            kinds: [ConfigMap]
            namespaces: [shop]
      celPreconditions:
      - {name: only, expression: object.metadata.name != 'spared'}
      validate:
        failureAction: Enforce
        cel:
          paramKind: {apiVersion: v1, kind: ConfigMap}
          paramRef: {name: modes, namespace: platform, parameterNotFoundAction: Deny}
          expressions:
          - {expression: object.data.mode == params.data.allowed}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: modes, namespace: platform}
  data: {allowed: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: good, namespace: shop}
  data: {mode: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: bad, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: spared, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: lacking, namespace: shop}
  data: {a: b}
expect:
  changes:
    ConfigMap/shop/good:
      verdict: admitted
    ConfigMap/shop/bad:
      verdict: denied
    ConfigMap/shop/spared:
      verdict: admitted
    ConfigMap/shop/lacking:
      verdict: denied
  noFindings:
  - kyverno/rule-error
  findings:
  - kyverno/violation
