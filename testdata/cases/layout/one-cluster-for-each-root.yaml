about: With no Flux, Argo CD or config, each overlay is a cluster and their base is none.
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
  overlays/dev/kustomization.yaml: |
    resources:
    - ../../base
  overlays/staging/kustomization.yaml: |
    resources:
    - ../../base
  overlays/prod/kustomization.yaml: |
    resources:
    - ../../base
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
  clusters: 3
