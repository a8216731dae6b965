about: A Rollout that landed in another namespace gates nothing, which shows when its workload changes.
source: confirmed with Kruise Rollouts v0.6.2, pkg/webhook/workload/mutating/workload_update_handler.go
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
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata:
    name: web-release
    namespace: default
  spec:
    workloadRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    strategy:
      canary:
        steps:
        - replicas: 1
        - replicas: 50%
        - replicas: 100%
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
          image: shop/web:1.5.0
  ---
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata:
    name: web-release
    namespace: default
  spec:
    workloadRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    strategy:
      canary:
        steps:
        - replicas: 1
        - replicas: 50%
        - replicas: 100%
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      unmutated: true
      pods:
        outcome: complete
  findings:
  - rollout/dangling-ref
  noFindings:
  - rollout/gated
  - rollout/bypassed-*
