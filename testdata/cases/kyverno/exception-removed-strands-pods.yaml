about: Removing the exception that a running Deployment needs strands its pods.
source: confirmed with Kyverno v1.19.0, pkg/engine/exceptions.go
before: |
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
    exceptions: [{policyName: policy, ruleNames: ["*rule"]}]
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
  findings:
  - kyverno/running-pods-stranded
  clean: true
