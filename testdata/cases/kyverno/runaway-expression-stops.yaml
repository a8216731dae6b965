about: An expression that doubles its value thirty times stops at the limit, with a finding.
source: model-labelled from Kyverno v1.19.0, pkg/engine/variables/vars.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        deny:
          conditions:
          - key: "{{ request.name|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@]|[@,@] }}"
            operator: Equals
            value: a
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
  data: {mode: strict}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: unknown
  findings:
  - kyverno/unevaluated
