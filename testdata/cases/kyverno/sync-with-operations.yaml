about: Kyverno has no operation when it synchronizes, so a rule that lists any is not kept up.
source: confirmed with Kyverno v1.19.0, pkg/engine/utils/match.go
args: [--complete]
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: tenant}
  spec:
    rules:
    - name: settings
      match: {any: [{resources: {kinds: [Namespace], names: [shop], operations: [CREATE]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: shop
        synchronize: true
        generateExisting: true
        data: {data: {mode: lax}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: tenant}
  spec:
    rules:
    - name: settings
      match: {any: [{resources: {kinds: [Namespace], names: [shop], operations: [CREATE]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: shop
        synchronize: true
        generateExisting: true
        data: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  noEffects: [update ConfigMap/shop/settings]
  findings: [kyverno/downstream-stale]
---
about: For the same reason, generateExisting does nothing in such a rule.
source: confirmed with Kyverno v1.19.0, pkg/engine/utils/match.go
args: [--complete]
before: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: tenant}
  spec:
    rules:
    - name: settings
      match: {any: [{resources: {kinds: [Namespace], names: [shop], operations: [CREATE]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: shop
        synchronize: true
        generateExisting: true
        data: {data: {mode: lax}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  noEffects: [create ConfigMap/shop/settings]
  findings: [kyverno/existing-not-generated]
