about: 'Generated: a StatefulSet of 4 pods of 200m is released as 2 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 6Gi, requests.cpu: 1200m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    podManagementPolicy: Parallel
    serviceName: web
    updateStrategy:
      rollingUpdate: {partition: 1}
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
            requests: {cpu: 200m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 6Gi, requests.cpu: 1200m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    podManagementPolicy: Parallel
    serviceName: web
    updateStrategy:
      rollingUpdate: {partition: 1}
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
            requests: {cpu: 300m}
expect:
  changes:
    StatefulSet/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: held
        before: 4
        after: 2
  quotas:
    shop/compute/requests.cpu:
      before: 800m
      after: 500m
    shop/compute/requests.storage:
      before: 4Gi
      after: 4Gi
