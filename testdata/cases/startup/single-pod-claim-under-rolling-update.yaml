about: The old pod holds a ReadWriteOncePod claim until the new one, which needs it, is ready.
source: confirmed on Kubernetes v1.34.3 with the scheduler
before: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
  spec:
    accessModes:
    - ReadWriteOncePod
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
    - ReadWriteOncePod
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
          image: registry.example.com/shop/web:1.1
          volumeMounts:
          - name: files
            mountPath: /srv/files
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/single-pod-claim
