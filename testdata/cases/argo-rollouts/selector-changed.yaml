about: The definition refuses a new selector.
source: confirmed with Argo Rollouts v1.9.1, manifests/crds/rollout-crd.yaml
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
        tier: front
    template:
      metadata:
        labels:
          app: web
          tier: front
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
expect:
  changes:
    Rollout/shop/web:
      action: update
      verdict: denied
  findings:
  - crd/rule-violation
