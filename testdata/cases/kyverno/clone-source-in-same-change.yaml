about: A source that is sent after its trigger is there by the time that Kyverno retries.
source: confirmed with Kyverno v1.19.0, pkg/background/generate/generator.go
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
  kind: Namespace
  metadata: {name: platform}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: platform}
  data: {mode: strict}
expect:
  effects:
    create ConfigMap/shop/settings:
      /data/mode: strict
  noFindings:
  - kyverno/*
