about: A new autoscaler follows memory utilization, and the container requests only processor time.
source: model-labelled from Kubernetes 1.34, pkg/controller/podautoscaler/replica_calculator.go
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
          image: registry.example.com/shop/web:1.0
          resources:
            requests:
              cpu: 500m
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
          image: registry.example.com/shop/web:1.0
          resources:
            requests:
              cpu: 500m
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: web
    namespace: shop
  spec:
    scaleTargetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    minReplicas: 2
    maxReplicas: 4
    metrics:
    - type: Resource
      resource:
        name: memory
        target:
          type: Utilization
          averageUtilization: 70
expect:
  changes:
    HorizontalPodAutoscaler/shop/web:
      verdict: admitted
  flagged:
  - after.yaml
  clean: true
  findings:
  - pods/autoscaler-lacks-request
