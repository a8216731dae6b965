about: 'A list is answered from the inputs: one Deployment has a budget, the other has none.'
source: confirmed with Kyverno v1.19.0, pkg/engine/apicall/apiCall.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [Deployment]}}
      context:
      - name: budgets
        apiCall:
          urlPath: /apis/policy/v1/namespaces/{{ request.namespace }}/poddisruptionbudgets
          jmesPath: "items[?label_match(spec.selector.matchLabels, `{{ request.object.spec.template.metadata.labels }}`)] | length(@)"
      validate:
        deny:
          conditions:
          - key: "{{ budgets }}"
            operator: LessThan
            value: 1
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
  metadata: {name: cart, namespace: shop}
  spec:
    selector: {matchLabels: {app: cart}}
    template:
      metadata: {labels: {app: cart}}
      spec:
        containers: [{name: web, image: "web:latest"}]
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
    Deployment/shop/cart:
      verdict: denied
  findings:
  - kyverno/violation
