about: A generate rule with neither data nor clone makes a bare object.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace]}}]}
      generate: {apiVersion: v1, kind: ConfigMap, name: bare, namespace: shop}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  effects: {create ConfigMap/shop/bare: {}}
