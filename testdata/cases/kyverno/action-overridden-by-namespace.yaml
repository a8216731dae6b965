about: An override audits in one namespace what is enforced in the others, and kube-system is never seen.
source: confirmed with Kyverno v1.19.0, pkg/engine/api/engineresponse.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        failureAction: Enforce
        failureActionOverrides: [{action: Audit, namespaces: ["dev-*"]}]
        pattern: {data: {mode: lax}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {mode: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: dev-1}
  data: {mode: strict}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: kube-system}
  data: {mode: strict}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: denied
    ConfigMap/dev-1/a:
      verdict: admitted
    ConfigMap/kube-system/a:
      verdict: admitted
  findings:
  - kyverno/violation
