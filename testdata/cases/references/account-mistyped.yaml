about: The pods name a ServiceAccount one letter away from the one that is given.
source: model-labelled from Kubernetes 1.34
before: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: web-runner
    namespace: shop
  ---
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
after: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: web-runner
    namespace: shop
  ---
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
        serviceAccountName: web-runer
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
expect:
  flagged:
  - after.yaml
  findings:
  - reference/mistaken
