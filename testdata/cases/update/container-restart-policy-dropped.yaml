about: A container's restartPolicy is dropped, so adding one changes nothing.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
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
          image: web:1
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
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
          image: web:1
          restartPolicy: Never
expect:
  changes:
    Deployment/shop/web:
      action: none
      verdict: admitted
  clean: true
  findings:
  - api/gated-field
