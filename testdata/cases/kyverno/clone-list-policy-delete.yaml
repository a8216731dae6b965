about: Deleting a synchronized cloneList policy deletes its copies.
source: confirmed with Kyverno v1.19.0, pkg/policy/generate.go
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      generate:
        namespace: shop
        synchronize: true
        cloneList:
          namespace: platform
          kinds: [v1/ConfigMap]
          selector: {matchLabels: {shared: "yes"}}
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
  metadata: {name: ca, namespace: platform, labels: {shared: "yes"}}
  data: {k: v}
after: |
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
  metadata: {name: ca, namespace: platform, labels: {shared: "yes"}}
  data: {k: v}
expect:
  effects:
    delete ConfigMap/shop/ca: {}
  findings:
  - kyverno/downstream-deleted
