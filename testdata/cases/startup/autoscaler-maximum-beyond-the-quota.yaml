about: An autoscaler may now ask for 12 pods where the quota has room for 8.
source: confirmed on Kubernetes v1.34.3 by scaling to the maximum; the warning is model-labelled
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: compute
    namespace: shop
  spec:
    hard:
      requests.cpu: '4'
  ---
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
    maxReplicas: 6
    metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: compute
    namespace: shop
  spec:
    hard:
      requests.cpu: '4'
  ---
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
    maxReplicas: 12
    metrics:
    - type: Resource
      resource:
        name: cpu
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
  - quota/below-autoscaler
