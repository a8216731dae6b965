about: A port is renamed and the readiness probe keeps the old name, so no new pod becomes ready.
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
          readinessProbe:
            httpGet:
              port: http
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
          - name: web
            containerPort: 8080
          readinessProbe:
            httpGet:
              port: http
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/probe-port-missing
