about: 'Generated: a StatefulSet of 1 pods of 100m is released as 4 pods of 200m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 800m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    podManagementPolicy: OrderedReady
    serviceName: web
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
    hard: {requests.cpu: 800m}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    podManagementPolicy: OrderedReady
    serviceName: web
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
        outcome: complete
        before: 1
        after: 4
  quotas:
    shop/compute/requests.cpu:
      before: 100m
      after: 800m
  clean: true
