about: A directory and the Flux path to it are renamed together, and its objects stay as they are.
source: model-labelled from the design of preadmit
args:
- --head
- HEAD
commits:
- clusters/prod/flux-system/sync.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: flux-system}
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 10m
      path: ./clusters/prod
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  clusters/prod/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  clusters/prod/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      path: ./shop
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
- clusters/prod/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/shop
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/claim.yaml: null
  apps/shop/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
expect:
  noChanges:
  - '* PersistentVolumeClaim/*'
  quiet: true
  clusters: 1
