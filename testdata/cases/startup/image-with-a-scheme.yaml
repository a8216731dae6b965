about: An image begins with https://.
source: model-labelled from the grammar of distribution/reference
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
        containers:
        - name: web
          image: https://registry.example.com/shop/web:1.1
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/invalid-image
