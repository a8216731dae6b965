about: A requester in the excluded group is let through.
source: confirmed with Kyverno v1.19.0, pkg/engine/utils/match.go
args:
- --as
- ana
- --as-group
- platform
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
      verdict: admitted
  noFindings:
  - kyverno/*
