about: An exception for the autogen rule alone admits the Deployment, but not its pods.
source: confirmed with Kyverno v1.19.0, pkg/engine/exceptions.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [Pod]}}
      validate:
        pattern: {spec: {containers: [{image: "!*:latest"}]}}
  ---
  apiVersion: kyverno.io/v2
  kind: PolicyException
  metadata: {name: web, namespace: exceptions}
  spec:
    exceptions: [{policyName: policy, ruleNames: [autogen-rule]}]
    match: {any: [{resources: {kinds: [Pod, Deployment], names: ["web*"]}}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "web:latest"}]
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - kyverno/pod-violation
