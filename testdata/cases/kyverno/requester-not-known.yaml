about: An exclusion by group matters only for the object that fails the rule.
source: model-labelled from Kyverno v1.19.0, pkg/engine/utils/match.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    background: false
    rules:
    - name: rule
      match: {any: [{resources: {kinds: [ConfigMap]}}]}
      exclude: {any: [{subjects: [{kind: Group, name: platform}]}]}
      validate:
        pattern: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: good, namespace: shop}
  data: {mode: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: bad, namespace: shop}
  data: {mode: lax}
expect:
  changes:
    ConfigMap/shop/good:
      verdict: admitted
    ConfigMap/shop/bad:
      verdict: unknown
  clean: true
  findings:
  - kyverno/unevaluated
