about: A Deployment shrinks to the one pod that its disruption budget keeps, so that its node can no longer be drained.
source: confirmed on Kubernetes v1.34.3 by an eviction; the warning is model-labelled
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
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
    minAvailable: 1
    selector:
      matchLabels:
        app: web
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 1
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
    minAvailable: 1
    selector:
      matchLabels:
        app: web
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      warned: true
  clean: true
  findings:
  - pods/budget-blocks-drains
