about: Scaling to 3 fits the quota, but leaves no room for the surge pod that the next release needs.
source: confirmed on Kubernetes v1.34.3 by a further release; the warning is model-labelled
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: compute
    namespace: shop
  spec:
    hard:
      requests.cpu: '3'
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
          resources:
            requests:
              cpu: 900m
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: compute
    namespace: shop
  spec:
    hard:
      requests.cpu: '3'
  ---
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
          resources:
            requests:
              cpu: 900m
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
  flagged:
  - after.yaml
  clean: true
  findings:
  - quota/no-room-to-roll
