about: 'Generated: a StatefulSet of 6 pods of 200m is released as 9 pods of 200m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 6Gi, requests.cpu: 1900m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 6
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
            requests: {cpu: 200m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.storage: 6Gi, requests.cpu: 1900m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 9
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
            requests: {cpu: 200m}
expect:
  changes:
    StatefulSet/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: held
        before: 6
        after: 6
  quotas:
    shop/compute/requests.cpu:
      before: 1200m
      after: 1200m
    shop/compute/requests.storage:
      before: 6Gi
      after: 6Gi
  findings:
  - quota/rollout-blocked
