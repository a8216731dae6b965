about: A label that comes out as a number does not keep the object from being made.
source: confirmed with Kyverno v1.19.0, pkg/background/common/labels.go
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: size
        namespace: shop
        synchronize: true
        data:
          metadata: {labels: {letters: "{{ length(request.object.metadata.name) }}"}}
          data: {k: v}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: size
        namespace: shop
        synchronize: true
        data:
          metadata: {labels: {letters: "{{ length(request.object.metadata.name) }}"}}
          data: {k: v}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  effects:
    create ConfigMap/shop/size:
      /data/k: v
  noFindings:
  - kyverno/generate-fails
