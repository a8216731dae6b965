about: The server fills in dataSourceRef from dataSource, so removing it changes nothing.
source: model-labelled, after a dry run on Kubernetes v1.34.3 admitted this edit of another claim
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: copy, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    dataSource: {kind: PersistentVolumeClaim, name: data}
    dataSourceRef: {kind: PersistentVolumeClaim, name: data}
after: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: copy, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    dataSource: {kind: PersistentVolumeClaim, name: data}
expect:
  changes:
    PersistentVolumeClaim/shop/copy: {action: none, verdict: admitted}
