about: The baseline level denies an added capability, but not one that is excluded for that image.
source: confirmed with Kyverno v1.19.0, pkg/pss/evaluate.go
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
        podSecurity:
          level: baseline
          version: latest
          exclude:
          - controlName: Capabilities
            images: ["proxy:*"]
            restrictedField: spec.containers[*].securityContext.capabilities.add
            values: [NET_ADMIN]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop}
  spec:
    containers: [{name: c, image: "proxy:1", securityContext: {capabilities: {add: [NET_ADMIN]}}}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: b, namespace: shop}
  spec:
    containers: [{name: c, image: "web:1", securityContext: {capabilities: {add: [NET_ADMIN]}}}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: c, namespace: shop}
  spec:
    containers: [{name: c, image: "proxy:1", securityContext: {capabilities: {add: [SYS_TIME]}}}]
expect:
  changes:
    Pod/shop/a:
      verdict: admitted
    Pod/shop/b:
      verdict: denied
    Pod/shop/c:
      verdict: denied
  findings:
  - kyverno/violation
