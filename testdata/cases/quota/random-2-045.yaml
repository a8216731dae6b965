about: 'Generated: a StatefulSet of 5 pods of 100m is released as 4 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 7Gi, requests.cpu: 850m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 5
    podManagementPolicy: OrderedReady
    serviceName: web
    updateStrategy:
      rollingUpdate: {partition: 2}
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
    hard: {requests.storage: 7Gi, requests.cpu: 850m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    podManagementPolicy: OrderedReady
    serviceName: web
    updateStrategy:
      rollingUpdate: {partition: 2}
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
        before: 5
        after: 4
  quotas:
    shop/compute/requests.cpu:
      before: 500m
      after: 800m
    shop/compute/requests.storage:
      before: 5Gi
      after: 5Gi
