about: An existing Service of the same name is pointed at the primary.
source: confirmed with Flagger v1.44.0, pkg/router/kubernetes_default.go
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 4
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
          image: shop/web:1.4.0
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      app: web
    ports:
    - name: http
      port: 80
      targetPort: 8080
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 4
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
          image: shop/web:1.4.0
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      app: web
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata:
    name: web
    namespace: shop
  spec:
    provider: kubernetes
    targetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    service:
      port: 80
      targetPort: 8080
    analysis:
      interval: 1m
      threshold: 3
      iterations: 5
expect:
  effects:
    update Service/shop/web:
      /spec/selector/app: web-primary
  noEffects:
  - create Service/shop/web
  clean: true
  findings:
  - rollout/drift
