about: A pruning Kustomization is renamed, and the old one's finalizer deletes its claim unless the new one applies first.
source: model-labelled from Flux kustomize-controller, internal/controller/kustomization_controller.go
commits:
- apps/shop/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop, labels: {release: r1}}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
  clusters/prod/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/shop
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
edit:
  clusters/prod/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: storefront, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/shop
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
expect:
  flagged:
  - '*'
  findings:
  - gitops/prune-race
