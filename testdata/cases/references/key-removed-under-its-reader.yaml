about: A key leaves a ConfigMap while an unchanged Deployment still reads it.
source: model-labelled from Kubernetes 1.34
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
          env:
          - name: VALUE
            valueFrom:
              configMapKeyRef:
                name: settings
                key: REGION
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
  data:
    MODE: live
    REGION: north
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
          image: registry.example.com/shop/web:1.0
          env:
          - name: VALUE
            valueFrom:
              configMapKeyRef:
                name: settings
                key: REGION
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
  data:
    MODE: live
expect:
  flagged:
  - after.yaml
  findings:
  - lifecycle/removed-in-use
