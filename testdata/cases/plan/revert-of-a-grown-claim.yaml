about: A claim was grown, which went through, so its revert is a shrink and is denied.
source: model-labelled from Kubernetes v1.34.3, pkg/apis/core/validation/validation.go
commits:
- class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: growing}
    provisioner: disk.example.com
    allowVolumeExpansion: true
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      storageClassName: growing
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
- claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      storageClassName: growing
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 10Gi
edit:
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      storageClassName: growing
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
expect:
  changes:
    PersistentVolumeClaim/shop/uploads:
      action: update
      verdict: denied
  findings:
  - api/immutable-field
