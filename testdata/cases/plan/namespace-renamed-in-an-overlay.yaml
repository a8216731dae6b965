about: An overlay's namespace is renamed, and the claim in the old one is lost.
source: the rendering is confirmed with kustomize 5.8; the rest is model-labelled from interface.md
commits:
- prod/kustomization.yaml: |
    resources:
    - namespace.yaml
    - claim.yaml
    namespace: shop-prod
  prod/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop-prod}
  prod/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
edit:
  prod/kustomization.yaml: |
    resources:
    - namespace.yaml
    - claim.yaml
    namespace: shop-live
  prod/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop-live}
expect:
  changes:
    PersistentVolumeClaim/shop-prod/uploads:
      action: delete
      losesData: true
  findings:
  - lifecycle/data-loss
  - lifecycle/bulk-delete
