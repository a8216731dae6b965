about: Where the config names the clusters, a test fixture is none.
source: model-labelled from the design of preadmit
commits:
- base/kustomization.yaml: |
    resources:
    - web.yaml
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
  prod/kustomization.yaml: |
    resources:
    - ../base
  tests/data/pods.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: sample, namespace: shop}
    spec:
      replicas: -1
      selector: {matchLabels: {app: sample}}
      template:
        metadata: {labels: {app: sample}}
        spec:
          containers:
          - name: sample
            image: registry.example.com/sample:1.0
  .preadmit.yaml: |
    clusters:
    - name: prod
      paths: [prod]
edit:
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.1
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
  quiet: true
  clusters: 1
