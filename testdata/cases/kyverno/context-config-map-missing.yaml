about: Where the inputs are complete, the missing ConfigMap is an error that denies.
source: confirmed with Kyverno v1.19.0, pkg/engine/context/loaders/configmap.go
args:
- --complete
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap], namespaces: [shop]}}
      context:
      - name: allowed
        configMap: {namespace: platform, name: allowed}
      validate:
        deny:
          conditions:
          - key: "{{ request.object.data.mode }}"
            operator: AnyNotIn
            value: "{{ allowed.data.modes }}"
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: good, namespace: shop}
  data: {mode: strict}
expect:
  changes:
    ConfigMap/shop/good:
      verdict: denied
  findings:
  - kyverno/rule-error
