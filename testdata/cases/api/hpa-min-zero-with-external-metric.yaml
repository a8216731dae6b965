about: Scaling to zero on an external metric depends on a feature gate.
source: model-labelled from Kubernetes v1.34, pkg/apis/autoscaling/validation/validation.go
after: |
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 0
    maxReplicas: 5
    metrics:
      - type: External
        external: {metric: {name: queue}, target: {type: Value, value: "1"}}
expect:
  changes:
    HorizontalPodAutoscaler/default/web: {verdict: unknown}
  clean: true
  findings:
  - api/out-of-range
