about: 'Generated: a DaemonSet of 3 pods of 200m is released as 3 pods of 500m under a quota.'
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
    hard: {requests.cpu: 1000m}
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
    hard: {requests.cpu: 1000m}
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
            requests: {cpu: 500m}
expect:
  changes:
    DaemonSet/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: blocked
        before: 3
        after: 2
      said: 'exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=700m, limited: requests.cpu=1'
  quotas:
    shop/compute/requests.cpu:
      before: 600m
      after: 700m
  findings:
  - quota/rollout-blocked
