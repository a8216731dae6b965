about: A bound claim grows if its class allows that, which one that is in no input is taken to.
source: model-labelled from Kubernetes v1.34, the PersistentVolumeClaimResize plugin
before: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: elastic
  provisioner: example.com/disk
  allowVolumeExpansion: true
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fixed
  provisioner: example.com/disk
  allowVolumeExpansion: false
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: pending
  provisioner: example.com/disk
  allowVolumeExpansion: true
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: elastic
    namespace: shop
  spec:
    storageClassName: elastic
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: fixed
    namespace: shop
  spec:
    storageClassName: fixed
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: elsewhere
    namespace: shop
  spec:
    storageClassName: elsewhere
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: pending
    namespace: shop
  spec:
    storageClassName: pending
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
live: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: pending
    namespace: shop
  spec:
    storageClassName: pending
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  status:
    phase: Pending
after: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: elastic
  provisioner: example.com/disk
  allowVolumeExpansion: true
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fixed
  provisioner: example.com/disk
  allowVolumeExpansion: false
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: pending
  provisioner: example.com/disk
  allowVolumeExpansion: true
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: elastic
    namespace: shop
  spec:
    storageClassName: elastic
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 2Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: fixed
    namespace: shop
  spec:
    storageClassName: fixed
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 2Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: elsewhere
    namespace: shop
  spec:
    storageClassName: elsewhere
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 2Gi
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: pending
    namespace: shop
  spec:
    storageClassName: pending
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 2Gi
expect:
  changes:
    PersistentVolumeClaim/shop/elastic:
      verdict: admitted
    PersistentVolumeClaim/shop/fixed:
      verdict: denied
    PersistentVolumeClaim/shop/elsewhere:
      verdict: admitted
    PersistentVolumeClaim/shop/pending:
      verdict: denied
  findings:
  - admission/claim-not-resizable
  - api/immutable-field
