about: A container port is renamed while the Service still targets the old name, which leaves the Service with no port to send to.
source: confirmed on Kubernetes v1.34.3 with the endpoint controllers; rule ids model-labelled
before: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      app: web
    ports:
    - port: 80
      targetPort: http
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
          ports:
          - name: http
            containerPort: 8080
after: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      app: web
    ports:
    - port: 80
      targetPort: http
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
          ports:
          - name: web
            containerPort: 8080
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
  flagged:
  - after.yaml
  findings:
  - reference/missing-port
