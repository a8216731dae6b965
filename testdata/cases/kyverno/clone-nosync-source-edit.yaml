about: An edit of the source does not reach an unsynchronized copy.
source: confirmed with Kyverno v1.19.0, pkg/background/generate/generator.go
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Namespace]}}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        clone: {namespace: platform, name: settings}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: platform}
  data: {mode: strict}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Namespace]}}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        clone: {namespace: platform, name: settings}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: platform}
  data: {mode: lax}
expect:
  noEffects:
  - update ConfigMap/shop/settings
  findings:
  - kyverno/downstream-stale
