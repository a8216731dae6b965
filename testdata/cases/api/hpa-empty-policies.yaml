about: An empty list of scaling policies gets no default, and is refused.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 3
    behavior:
      scaleUp:
        policies: []
expect:
  changes:
    HorizontalPodAutoscaler/shop/web:
      action: create
      verdict: denied
      said: 'The HorizontalPodAutoscaler "web" is invalid: spec.behavior.scaleUp.policies: Required value: must specify at least one Policy'
  findings:
  - api/required-field
