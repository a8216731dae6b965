about: A missing pull Secret does not by itself stop pods, so it is no error.
source: model-labelled from Kubernetes 1.34
args:
- --complete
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
after: |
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
        imagePullSecrets:
        - name: registry-login
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
  clean: true
  findings:
  - reference/not-found
