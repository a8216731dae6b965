about: A controller's pod has been named by the time that a validate rule reads its name.
source: confirmed with Kyverno v1.19.0, pkg/engine/handlers/validation/validate_resource.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [Pod], selector: {matchLabels: {app: "*"}}}}
      validate:
        deny:
          conditions:
          - key: "{{ request.object.metadata.name }}"
            operator: Equals
            value: "debug-*"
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
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: debug, namespace: shop}
  spec:
    selector: {matchLabels: {app: debug}}
    template:
      metadata: {labels: {app: debug}}
      spec:
        containers: [{name: web, image: "web:latest"}]
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
    Deployment/shop/debug:
      pods:
        outcome: blocked
  noFindings:
  - kyverno/rule-error
  findings:
  - kyverno/pod-violation
