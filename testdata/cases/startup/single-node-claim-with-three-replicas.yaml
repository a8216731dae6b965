about: Three replicas share a ReadWriteOnce claim, which works only if all land on one Node.
source: model-labelled from Kubernetes 1.34
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 1
    strategy:
      type: Recreate
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        volumes:
        - name: files
          persistentVolumeClaim:
            claimName: data
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          volumeMounts:
          - name: files
            mountPath: /srv/files
after: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    strategy:
      type: Recreate
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        volumes:
        - name: files
          persistentVolumeClaim:
            claimName: data
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          volumeMounts:
          - name: files
            mountPath: /srv/files
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
  flagged:
  - after.yaml
  clean: true
  findings:
  - pods/single-node-claim
