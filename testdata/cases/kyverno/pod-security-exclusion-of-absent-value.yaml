about: Under a securityContext, an exclusion of the value true does not cover an absent one.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Enforce
        podSecurity:
          level: restricted
          version: latest
          exclude:
          - controlName: Privilege Escalation
            images: ["*"]
            restrictedField: spec.containers[*].securityContext.allowPrivilegeEscalation
            values: ["true"]
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: web, image: "example.com/web:1",
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault},
        capabilities: {drop: [ALL]}}}]
expect:
  changes:
    Pod/shop/web:
      verdict: denied
  findings: [kyverno/violation]
