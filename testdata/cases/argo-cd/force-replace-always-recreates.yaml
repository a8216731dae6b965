about: Force=true with Replace=true deletes and creates, though an update would pass.
source: model-labelled from argoproj/argo-cd v3.5.1, gitops-engine/pkg/sync/sync_context.go
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}
  spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
after: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}, labels: {team: a}}
  spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
expect:
  changes:
    PersistentVolumeClaim/shop/data:
      action: recreate
      losesData: true
  findings:
  - lifecycle/data-loss
