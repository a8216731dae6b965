about: A variable that fails on one target does not spare the others.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/mutate/clusterpolicy/standard/existing/preconditions
before: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop, annotations: {tier: gold}}
  data: {k: v}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: shop}
  data: {k: v}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      mutate:
        mutateExistingOnPolicyUpdate: true
        targets:
        - apiVersion: v1
          kind: ConfigMap
          namespace: shop
          name: "*"
          preconditions: {all: [{key: "{{ target.metadata.annotations.tier }}", operator: Equals, value: gold}]}
        patchStrategicMerge: {metadata: {labels: {seen: "yes"}}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop, annotations: {tier: gold}}
  data: {k: v}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: shop}
  data: {k: v}
expect:
  effects:
    update ConfigMap/shop/a:
      /metadata/labels/seen: 'yes'
  findings:
  - kyverno/rule-error
