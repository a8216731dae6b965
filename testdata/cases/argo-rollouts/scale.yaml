about: Two billion replicas are played in strides.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2000000000
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
    strategy:
      canary:
        maxSurge: 1
        maxUnavailable: 0
        steps:
        - {setWeight: 50}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2000000000
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        maxSurge: 1
        maxUnavailable: 0
        steps:
        - {setWeight: 50}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {peak: 2000000001, after: 2000000000}
  clean: true
