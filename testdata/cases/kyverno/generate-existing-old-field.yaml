about: The field generateExistingOnPolicyUpdate is refused.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/generate/validation/clusterpolicy/use-generate-existing-on-policy-update
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    generateExistingOnPolicyUpdate: true
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: a
        namespace: shop
        synchronize: true
        data: {data: {k: v}}
expect:
  changes:
    ClusterPolicy/p:
      verdict: denied
  findings:
  - kyverno/invalid-policy
