about: Pruning the manifest of a synchronized object brings the object back.
source: confirmed with Kyverno v1.19.0, pkg/webhooks/resource/generation/handler.go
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
        namespace: "{{ request.object.metadata.name }}"
        synchronize: true
        data: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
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
        namespace: "{{ request.object.metadata.name }}"
        synchronize: true
        data: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  effects:
    create ConfigMap/shop/settings:
      /data/mode: strict
---
about: Kyverno restores without a request, so for a Namespace request.namespace is then empty.
source: confirmed with Kyverno v1.19.0, pkg/webhooks/resource/generation/handler.go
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
        synchronize: true
        data: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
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
        synchronize: true
        data: {data: {mode: strict}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  noEffects: [create ConfigMap/shop/settings]
