about: Any other requester is denied.
source: confirmed with Kyverno v1.19.0, pkg/engine/utils/match.go
args:
- --as
- ana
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
  metadata: {name: bad, namespace: shop}
  data: {mode: lax}
expect:
  changes:
    ConfigMap/shop/bad:
      verdict: denied
  findings:
  - kyverno/violation
