about: A webhook timeout must lie between 1 and 30 seconds.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/policy-validation/cluster-policy/invalid-timeout
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    webhookConfiguration: {timeoutSeconds: 60}
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
      validate: {failureAction: Audit, deny: {}}
expect:
  changes:
    ClusterPolicy/p:
      verdict: denied
  findings:
  - kyverno/invalid-policy
