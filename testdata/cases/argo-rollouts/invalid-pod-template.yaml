about: A pod template that a Deployment would be denied for is admitted in a Rollout, and never runs.
source: confirmed with Argo Rollouts v1.9.1, pkg/apis/rollouts/validation/validation.go
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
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
    strategy:
      canary:
        steps:
        - setWeight: 25
        - pause: {}
        - setWeight: 50
        - pause: {}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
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
          image: shop/web:1.5.0
          volumeMounts:
          - name: cache
            mountPath: /cache
    strategy:
      canary:
        steps:
        - setWeight: 25
        - pause: {}
        - setWeight: 50
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      action: update
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - rollout/invalid-spec
