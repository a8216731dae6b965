about: Under force, an invalid update deletes the claim, and its creation then fails.
source: confirmed with kustomize-controller v1.9.4, ssa/manager_apply.go
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
  spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
after: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}, labels: {team: "a b"}}
  spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
expect:
  changes:
    PersistentVolumeClaim/shop/data:
      verdict: denied
      action: recreate
      losesData: true
  findings:
  - api/invalid-label
  - lifecycle/data-loss
