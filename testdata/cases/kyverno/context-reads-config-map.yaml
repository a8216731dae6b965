about: A rule reads a ConfigMap that the same change sends after the objects that it judges.
source: confirmed with Kyverno v1.19.0, pkg/engine/context/loaders/configmap.go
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
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: bad, namespace: shop}
  data: {mode: lax}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: allowed, namespace: platform}
  data: {modes: '["strict"]'}
expect:
  changes:
    ConfigMap/shop/good:
      verdict: admitted
    ConfigMap/shop/bad:
      verdict: denied
  findings:
  - kyverno/violation
