about: A claim that a controller deletes is lost data too.
source: model-labelled from interface.md
before: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    replicas: 3
    persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
        - name: db
          image: registry.example.com/db:1.0
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
after: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    replicas: 2
    persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
        - name: db
          image: registry.example.com/db:1.0
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
expect:
  effects:
    delete PersistentVolumeClaim/shop/data-db-2: {}
  findings:
  - lifecycle/data-loss
  - lifecycle/claims-deleted
  clean: true
