about: An overlay that stays but lists another base loses the objects of the first.
source: the rendering is confirmed with kustomize 5.8; the rest is model-labelled from the design of preadmit
commits:
- shop/base/kustomization.yaml: |
    resources:
    - namespace.yaml
    - web.yaml
    - claim.yaml
  shop/base/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  shop/base/web.yaml: |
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
  shop/prod/kustomization.yaml: |
    resources:
    - ../base
  shop/base/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
edit:
  shop/prod/kustomization.yaml: |
    resources:
    - ../small
  shop/small/kustomization.yaml: |
    resources:
    - namespace.yaml
  shop/small/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
expect:
  changes:
    PersistentVolumeClaim/shop/uploads:
      action: delete
      losesData: true
  findings:
  - lifecycle/data-loss
