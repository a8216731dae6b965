about: An autoscaler may move between API versions in either direction.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: up, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 5
    targetCPUUtilizationPercentage: 50
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: down, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 5
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 50}
after: |
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: up, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 5
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
  ---
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: down, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 5
    targetCPUUtilizationPercentage: 60
expect:
  changes:
    HorizontalPodAutoscaler/shop/up:
      action: update
      verdict: admitted
    HorizontalPodAutoscaler/shop/down:
      action: update
      verdict: admitted
  clean: true
