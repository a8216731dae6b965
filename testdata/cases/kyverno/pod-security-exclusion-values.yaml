about: An exclusion with values spares those values alone.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/validate/clusterpolicy/standard/psa/test-exclusion-hostpath-volume
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod], names: [web]}}]}
      validate:
        failureAction: Enforce
        podSecurity:
          level: baseline
          version: latest
          exclude:
          - {controlName: HostPath Volumes, restrictedField: "spec.volumes[*].hostPath", values: [/var/log]}
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod], names: [web]}}]}
      validate:
        failureAction: Enforce
        podSecurity:
          level: baseline
          version: latest
          exclude:
          - {controlName: HostPath Volumes, restrictedField: "spec.volumes[*].hostPath", values: [/var/log]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    volumes: [{name: v, hostPath: {path: /etc}}]
    containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Pod/shop/web:
      verdict: denied
  findings:
  - kyverno/violation
