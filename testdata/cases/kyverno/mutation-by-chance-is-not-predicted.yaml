about: A mutation that calls random() is left out, and the report says so.
source: model-labelled from Kyverno v1.19.0, pkg/engine/jmespath/functions.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      mutate:
        patchStrategicMerge: {data: {salt: "{{ random('[a-z]{8}') }}"}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {mode: strict}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: admitted
      unmutated: true
  findings:
  - kyverno/unevaluated
