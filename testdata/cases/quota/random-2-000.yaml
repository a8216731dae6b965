about: 'Generated: a StatefulSet of 2 pods of 100m is released as 2 pods of 500m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 3Gi, requests.cpu: 1000m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    podManagementPolicy: OrderedReady
    serviceName: web
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests: {cpu: 100m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 3Gi, requests.cpu: 1000m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    podManagementPolicy: OrderedReady
    serviceName: web
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests: {cpu: 500m}
expect:
  changes:
    StatefulSet/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: complete
        before: 2
        after: 2
  quotas:
    shop/compute/requests.cpu:
      before: 200m
      after: '1'
    shop/compute/requests.storage:
      before: 2Gi
      after: 2Gi
  clean: true
