about: A budget with maxUnavailable 0 blocks every drain.
source: confirmed on Kubernetes v1.34.3 by an eviction; the warning is model-labelled
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: web
    namespace: shop
  spec:
    maxUnavailable: 0
    selector:
      matchLabels:
        app: web
expect:
  changes:
    PodDisruptionBudget/shop/web:
      verdict: admitted
  flagged:
  - after.yaml
  clean: true
  findings:
  - pods/budget-blocks-drains
