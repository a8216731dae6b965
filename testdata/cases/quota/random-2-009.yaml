about: 'Generated: a DaemonSet of 3 pods of 200m is released as 3 pods of 200m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
- --nodes
- '3'
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 800m}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  spec:
    updateStrategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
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
    hard: {requests.cpu: 800m}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  spec:
    updateStrategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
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
    DaemonSet/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: complete
        before: 3
        after: 3
  quotas:
    shop/compute/requests.cpu:
      before: 600m
      after: 600m
  clean: true
