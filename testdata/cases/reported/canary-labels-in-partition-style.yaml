about: A Rollout asks for a label on its canary pods, which only the style with an extra workload ever sets.
source: model-labelled from Kruise Rollouts 0.6, pkg/controller/batchrelease/control/canarystyle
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
          image: registry.example.com/shop/web:1.0
  ---
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata:
    name: web
    namespace: shop
  spec:
    workloadRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    strategy:
      canary:
        enableExtraWorkloadForCanary: false
        steps:
        - replicas: 1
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
          image: registry.example.com/shop/web:1.0
  ---
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata:
    name: web
    namespace: shop
  spec:
    workloadRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    strategy:
      canary:
        enableExtraWorkloadForCanary: false
        patchPodTemplateMetadata:
          labels:
            track: canary
        steps:
        - replicas: 1
        - replicas: 100%
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      warned: true
  clean: true
  findings:
  - rollout/canary-metadata-ignored
