about: A claim's class may move from the old annotation to storageClassName.
source: model-labelled from Kubernetes v1.34, pkg/apis/core/validation/validation.go
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    annotations: {volume.beta.kubernetes.io/storage-class: fast}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
after: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: fast}
expect:
  changes:
    PersistentVolumeClaim/default/data: {action: update, verdict: admitted}
