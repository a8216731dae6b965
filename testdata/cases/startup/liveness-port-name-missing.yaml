about: A liveness probe on a missing port name never runs, but the pods do.
source: model-labelled from Kubernetes 1.34, pkg/probe/util.go and pkg/kubelet/prober/worker.go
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
          ports:
          - name: http
            containerPort: 8080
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
          ports:
          - name: http
            containerPort: 8080
          livenessProbe:
            httpGet:
              port: health
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
  flagged:
  - after.yaml
  clean: true
  findings:
  - pods/probe-never-runs
