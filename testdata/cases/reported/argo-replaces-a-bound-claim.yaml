about: Under Replace=true an edited claim lacks the volumeName that binding wrote, and is refused.
source: confirmed on Kubernetes v1.34.3 with kubectl replace and the volume binder
commits:
- apps/web/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop, labels: {release: r1}}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: web
      namespace: argocd
    spec:
      project: default
      source: {repoURL: "https://git.example.com/shop.git", path: apps/web}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy:
        automated: {prune: true}
        syncOptions: [Replace=true]
edit:
  apps/web/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop, labels: {release: r2}}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
expect:
  flagged:
  - '*'
  findings:
  - apply/replaces-bound-claim
